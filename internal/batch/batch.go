// Package batch lets the command line read, solve and make many small instances
// at once, for a puzzle that can, with far less work for each than one by one.
package batch

import (
	"context"
	"iter"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/driver"
	"github.com/cluesat/cluesat/puzzlekit"
)

// Hooks are what such a puzzle puts in its Extras.Batch.
type Hooks[I, A any] struct {
	// Skim reads an instance that is just this line, as Parse would, reusing the
	// memory of in. It reports false to leave the line to Parse, as it must a title.
	Skim func(s *puzzlekit.Scanner, line []byte, in *I) bool

	// Suits reports whether an instance that Parse has read is quick enough to wait for others.
	Suits func(*I) bool

	// Solve does the work of Tally.
	Solve func(ctx context.Context, instances []I, limit int, tallies []cluesat.Tally[A]) error

	// Generate makes, from each source of chance, what the puzzle's Generate would.
	// Together says how many are best made at once.
	Generate func(context.Context, cluesat.Recipe, []*rand.Rand) ([]I, error)
	Together func(cluesat.Recipe) int
}

// Tally is documented on cluesat.Extras.
func (h *Hooks[I, A]) Tally(ctx context.Context, instances []I, limit int, tallies []cluesat.Tally[A]) error {
	return h.Solve(ctx, instances, limit, tallies)
}

// anyHooks are Hooks with their types hidden.
type anyHooks interface {
	bundles(cluesat.Kind, *puzzlekit.Scanner) iter.Seq2[puzzlekit.Record[Bundle], error]
	together(cluesat.Recipe) int
	makeMany(context.Context, cluesat.Kind, cluesat.Recipe, []*rand.Rand) ([]cluesat.Instance, error)
}

// Together says how many instances are best made at once.
func Together(kind cluesat.Kind, r cluesat.Recipe) int {
	if hooks, ok := kind.Abilities().Batch.(anyHooks); ok {
		return hooks.together(r)
	}
	return 1
}

// Make generates an instance from each source of chance.
func Make(ctx context.Context, kind cluesat.Kind, r cluesat.Recipe, sources []*rand.Rand) (_ []cluesat.Instance, err error) {
	if Together(kind, r) > 1 {
		return kind.Abilities().Batch.(anyHooks).makeMany(ctx, kind, r, sources)
	}
	made := make([]cluesat.Instance, len(sources))
	for i := 0; i < len(sources) && err == nil; i++ {
		r.Rand = sources[i]
		made[i], err = kind.Make(ctx, r)
	}
	return made, err
}

func (h *Hooks[I, A]) together(r cluesat.Recipe) int { return h.Together(r) }

func (h *Hooks[I, A]) makeMany(ctx context.Context, kind cluesat.Kind, r cluesat.Recipe, sources []*rand.Rand) (made []cluesat.Instance, err error) {
	defer driver.Contain(&err)
	instances, err := h.Generate(ctx, r, sources)
	for _, in := range instances {
		made = append(made, kind.(*cluesat.Puzzle[I, A]).Bind(in))
	}
	return made, err
}
