package batch

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/driver"
	"github.com/cluesat/cluesat/puzzlekit"
)

// A Bundle is one instance, or many that follow each other in an input, which
// are numbered from 0. It is for one goroutine at a time.
type Bundle interface {
	Len() int

	// Instance returns one of them. After Solve, an instance with at most one
	// answer does not search for it again.
	Instance(i int) cluesat.Instance

	// Release lets a later bundle have the memory of this one and its instances.
	Release()
}

// Many is a bundle of more than one instance.
type Many interface {
	Bundle

	// Name returns an instance's title, or else its file and line.
	Name(i int) string

	// Solve tallies each instance's answers up to a limit, and checks the first.
	// Count and AppendLine then give each tally.
	Solve(ctx context.Context, limit int) error
	Count(i int) int
	AppendLine(text []byte, i int) []byte
}

// Bundles yields the puzzles in an input, with many to a bundle if that is wanted
// and the kind has [Hooks]. A record's name is that of its first instance.
func Bundles(kind cluesat.Kind, s *puzzlekit.Scanner, many bool) iter.Seq2[puzzlekit.Record[Bundle], error] {
	if hooks, ok := kind.Abilities().Batch.(anyHooks); ok && many {
		return hooks.bundles(kind, s)
	}
	return func(yield func(puzzlekit.Record[Bundle], error) bool) {
		for r, err := range kind.Instances(s) {
			if !yield(puzzlekit.Record[Bundle]{Value: single(r.Value), Name: r.Name, Notes: r.Notes, Last: r.Last}, err) {
				return
			}
		}
	}
}

type single cluesat.Instance

func (single) Len() int                        { return 1 }
func (s single) Instance(int) cluesat.Instance { return cluesat.Instance(s) }
func (single) Release()                        {}

type bundle[I, A any] struct {
	*reader[I, A]
	instances []I
	tallies   []cluesat.Tally[A]

	// Skimmed instances come a line each, and parsed ones have names.
	firstLine int
	names     []string
}

func (b *bundle[I, A]) Len() int { return len(b.instances) }

func (b *bundle[I, A]) Name(i int) string {
	if i < len(b.names) {
		return b.names[i]
	}
	return fmt.Sprintf("%s:%d", b.scanner.Name(), b.firstLine+i)
}

func (b *bundle[I, A]) Solve(ctx context.Context, limit int) (err error) {
	defer driver.Contain(&err)
	b.tallies = slices.Grow(b.tallies[:0], b.Len())[:b.Len()]
	if err := b.hooks.Solve(ctx, b.instances, limit, b.tallies); err != nil {
		return err
	}
	return driver.CheckTallies(b.instances, b.tallies, b.p.Check)
}

func (b *bundle[I, A]) Count(i int) int { return b.tallies[i].Count }

func (b *bundle[I, A]) AppendLine(text []byte, i int) []byte {
	if b.Count(i) == 0 {
		return b.p.Line(text, b.instances[i], nil)
	}
	return b.p.Line(text, b.instances[i], &b.tallies[i].First)
}

func (b *bundle[I, A]) Instance(i int) cluesat.Instance {
	p := b.p
	if i < len(b.tallies) && b.Count(i) <= 1 {
		p = knowing(*p, b.tallies[i])
	}
	return p.Bind(b.instances[i])
}

// knowing returns p with a native solver that just repeats a tally of at most one.
func knowing[I, A any](p cluesat.Puzzle[I, A], tally cluesat.Tally[A]) *cluesat.Puzzle[I, A] {
	p.Total, p.Validate = nil, nil
	p.Native = func(context.Context, I, cluesat.Work) iter.Seq2[A, error] {
		return func(yield func(A, error) bool) {
			if tally.Count == 1 {
				yield(tally.First, nil)
			}
		}
	}
	return &p
}

func (b *bundle[I, A]) Release() { b.spare.Put(b) }
