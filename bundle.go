package cluesat

import (
	"context"
	"iter"
	"slices"
	"sync"

	"github.com/cluesat/cluesat/puzzlekit"
)

// A Bundle is one instance, or many from consecutive lines of an input, which
// are numbered from 0. It is for one goroutine at a time.
type Bundle interface {
	Len() int

	// Instance returns one of them, and its line if there are many. After Solve,
	// an instance with at most one answer does not search for it again.
	Instance(i int) (in Instance, line int)

	// Solve is [Puzzle.SolveBatch] on one core, for a bundle of many and options
	// that are batchable. Count and AppendLine then give each tally.
	Solve(context.Context, Options) error
	Count(i int) int
	AppendLine(text []byte, i int) []byte

	// Release lets a later bundle have the memory of this one and its instances.
	Release()
}

// Bundles implements [Kind].
func (p *Puzzle[I, A]) Bundles(s *puzzlekit.Scanner, many bool) iter.Seq2[puzzlekit.Record[Bundle], error] {
	spare := &sync.Pool{New: func() any { return new(bundle[I, A]) }}
	many = many && p.Batch != nil
	read := 0
	return puzzlekit.Records(s, func(s *puzzlekit.Scanner) (Bundle, error) {
		b := spare.Get().(*bundle[I, A])
		b.p, b.spare, b.instances, b.tallies = p, spare, b.instances[:0], b.tallies[:0]
		// The first few come alone, to have their try on the SAT route.
		if read++; many && read > satTriesInBatch {
			if b.firstLine = s.Skim(b.skim); b.Len() > 0 {
				return b, nil
			}
		}
		in, err := p.Parse(s)
		b.instances = append(b.instances, in)
		return b, err
	})
}

type bundle[I, A any] struct {
	p         *Puzzle[I, A]
	spare     *sync.Pool
	firstLine int
	instances []I
	tallies   []Tally[A]
	limit     int // of the tallies
}

func (b *bundle[I, A]) skim(line []byte) bool {
	n := len(b.instances)
	longer := slices.Grow(b.instances, 1)[:n+1]
	if n == bundleSize || !b.p.Batch.Skim(line, &longer[n]) {
		return false
	}
	b.instances = longer
	return true
}

func (b *bundle[I, A]) Len() int { return len(b.instances) }

func (b *bundle[I, A]) Solve(ctx context.Context, o Options) (err error) {
	defer contain(&err, nil)
	b.tallies, b.limit = slices.Grow(b.tallies[:0], b.Len())[:b.Len()], o.Limit
	return b.p.tallyTogether(ctx, b.instances, o, b.tallies)
}

func (b *bundle[I, A]) Count(i int) int { return b.tallies[i].Count }

func (b *bundle[I, A]) AppendLine(text []byte, i int) []byte {
	if b.Count(i) == 0 {
		return b.p.Line(text, b.instances[i], nil)
	}
	return b.p.Line(text, b.instances[i], &b.tallies[i].First)
}

func (b *bundle[I, A]) Instance(i int) (Instance, int) {
	in := b.p.bind(b.instances[i])
	if i < len(b.tallies) && b.Count(i) <= 1 {
		return solved{in, Tally[any]{b.Count(i), b.tallies[i].First}, b.limit}, b.firstLine + i
	}
	return in, b.firstLine + i
}

func (b *bundle[I, A]) Release() { b.spare.Put(b) }

// A solved instance has had all its answers found, up to a limit, in a bundle.
type solved struct {
	instance
	tally Tally[any]
	limit int
}

func (s solved) Answers(ctx context.Context, o Options) iter.Seq2[Answer, error] {
	if !o.Batchable() || s.limit == 1 && o.Limit != 1 {
		return s.instance.Answers(ctx, o)
	}
	return func(yield func(Answer, error) bool) {
		if o.Stats != nil {
			o.Stats.Engine = Native
		}
		if s.tally.Count == 1 {
			yield(s.answer(s.tally.First, nil))
		}
	}
}
