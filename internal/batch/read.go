package batch

import (
	"iter"
	"slices"
	"sync"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/driver"
	"github.com/cluesat/cluesat/puzzlekit"
)

// A reader fills bundles from one input.
type reader[I, A any] struct {
	p       *cluesat.Puzzle[I, A]
	hooks   *Hooks[I, A]
	scanner *puzzlekit.Scanner
	records int // that have been read
	spare   sync.Pool
}

func (h *Hooks[I, A]) bundles(kind cluesat.Kind, s *puzzlekit.Scanner) iter.Seq2[puzzlekit.Record[Bundle], error] {
	r := &reader[I, A]{p: kind.(*cluesat.Puzzle[I, A]), hooks: h, scanner: s}
	r.spare.New = func() any { return &bundle[I, A]{reader: r} }
	return r.gather
}

// gather yields the records, but joins parsed instances that need no word of their own.
func (r *reader[I, A]) gather(yield func(puzzlekit.Record[Bundle], error) bool) {
	var held puzzlekit.Record[Bundle]
	var open *bundle[I, A]
	flush := func() bool {
		wasOpen := open != nil
		open = nil
		return !wasOpen || yield(held, nil)
	}
	for record, err := range puzzlekit.Records(r.scanner, r.next) {
		if err != nil || len(record.Notes) > 0 || !r.mayWait(record.Value) {
			if !flush() || !yield(record, err) {
				return
			}
			continue
		}
		if b := record.Value.(*bundle[I, A]); open == nil {
			held, open = record, b
		} else {
			open.instances, held.Last = append(open.instances, b.instances[0]), record.Last
			clear(b.instances) // its memory is the open bundle's now
			b.Release()
		}
		open.names = append(open.names, record.Name)
		if (record.Last || open.Len() == driver.BundleSize) && !flush() {
			return
		}
	}
}

func (r *reader[I, A]) mayWait(read Bundle) bool {
	b := read.(*bundle[I, A])
	return r.records > driver.BulkAfter && b.Len() == 1 && r.hooks.Suits(&b.instances[0])
}

// next skims as many lines as it can, or else parses one instance.
func (r *reader[I, A]) next(s *puzzlekit.Scanner) (Bundle, error) {
	b := r.spare.Get().(*bundle[I, A])
	b.instances, b.tallies, b.names = b.instances[:0], b.tallies[:0], b.names[:0]
	r.records++
	if r.records > driver.BulkAfter {
		first, used := s.Skim(b.skim)
		b.firstLine, b.instances = first, b.instances[:used]
	}
	if b.Len() > 0 {
		return b, nil
	}
	in, err := r.p.Parse(s)
	b.instances = append(b.instances, in)
	return b, err
}

func (b *bundle[I, A]) skim(line []byte) bool {
	n := len(b.instances)
	longer := slices.Grow(b.instances, 1)[:n+1]
	if n > driver.BundleSize || !b.hooks.Skim(b.scanner, line, &longer[n]) {
		return false
	}
	b.instances = longer
	return true
}
