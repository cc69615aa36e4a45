package text

import (
	"io"
	"strconv"
	"strings"
)

// A Printer buffers words and numbers, and keeps the writer's first error.
type Printer struct {
	w   io.Writer
	buf []byte
	err error
}

// NewPrinter returns a printer that writes to w.
func NewPrinter(w io.Writer) *Printer { return &Printer{w: w} }

// Text prints s as it is.
func (p *Printer) Text(s string) { p.buf = append(p.buf, s...) }

// Int prints n and a space.
func (p *Printer) Int(n int) {
	p.buf = append(strconv.AppendInt(p.buf, int64(n), 10), ' ')
}

// End prints s and ends the line. It returns false once the writer has failed.
func (p *Printer) End(s string) bool {
	p.buf = append(append(p.buf, s...), '\n')
	if len(p.buf) >= 2*bufferSize {
		return p.Flush() == nil
	}
	return p.err == nil
}

// Comments prints each line of each comment after mark and a space.
func (p *Printer) Comments(mark string, comments []string) {
	for _, comment := range comments {
		for line := range strings.FieldsFuncSeq(comment, func(r rune) bool { return r == '\n' || r == '\r' }) {
			p.Text(mark)
			p.Text(" ")
			p.End(line)
		}
	}
}

// Flush writes what is buffered, and returns the first error.
func (p *Printer) Flush() error {
	if p.err == nil && len(p.buf) > 0 {
		_, p.err = p.w.Write(p.buf)
	}
	p.buf = p.buf[:0]
	return p.err
}
