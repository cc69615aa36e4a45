package gophersat

import (
	"io"
	"strconv"
)

// A proof writes DRAT as text. Every lemma follows by unit propagation alone.
type proof struct {
	to     io.Writer
	buffer []byte
	err    error
}

func (p *proof) wanted() bool { return p.to != nil }

func (p *proof) add(lemma ...lit) {
	if p.wanted() {
		p.write("", lemma)
	}
}

func (p *proof) delete(clause []lit) {
	if p.wanted() {
		p.write("d ", clause)
	}
}

func (p *proof) write(prefix string, lits []lit) {
	p.buffer = append(p.buffer, prefix...)
	for _, l := range lits {
		p.buffer = append(strconv.AppendInt(p.buffer, int64(l.external()), 10), ' ')
	}
	p.buffer = append(p.buffer, "0\n"...)
	if len(p.buffer) >= 1<<16 {
		p.err = p.flush()
	}
}

// flush returns the first error that writing has met.
func (p *proof) flush() error {
	if len(p.buffer) > 0 && p.err == nil {
		_, p.err = p.to.Write(p.buffer)
	}
	p.buffer = p.buffer[:0]
	return p.err
}
