package sudoku

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/grade"
)

// A maker fills an order as a setter would: it starts from a solution, and takes
// givens away for as long as the techniques of the level can still find them.
type maker struct {
	order
	random *rand.Rand
}

func (m maker) make(ctx context.Context) (Instance, error) {
	// The tries are worth a second or two, whatever the size.
	cells := m.side * m.side
	tries := min(max(4_000_000/(cells*cells), 10), 3000)
	if m.pattern != nil && !m.killer {
		tries = climbs
	}
	for range tries {
		in, err := m.solution(ctx)
		if m.full || err != nil {
			return in, err
		}
		if done, err := m.thin(ctx, in); done || err != nil {
			return in, err
		}
	}
	wanted := "unique"
	if m.graded {
		wanted = m.level.String()
	}
	return Instance{}, cluesat.Usagef("no %s puzzle of this kind turned up in %d tries: ask for another difficulty, size or pattern", wanted, tries)
}

// ceiling is the hardest that the puzzle may be. Unless told, it needs no guessing.
func (o order) ceiling() play.Level {
	if o.graded {
		return o.level
	}
	return play.Hard
}

// thin turns a solution into a puzzle, and reports whether that fills the order.
func (m maker) thin(ctx context.Context, in Instance) (bool, error) {
	g := in.geometry()
	switch {
	case m.pattern != nil:
		for cell, wanted := range m.pattern {
			in.Givens[cell] *= min(wanted, 1)
		}
		if !m.killer {
			return m.climb(ctx, in, g)
		}
	case m.killer && m.side <= 9 && m.ceiling() > play.Beginner:
		clear(in.Givens)
	default:
		if err := m.dig(ctx, in, g); err != nil {
			return false, err
		}
	}
	return m.accepts(ctx, in, g)
}

func (o order) accepts(ctx context.Context, in Instance, g *grade.Geometry) (bool, error) {
	level := g.UpTo(in.Givens, o.ceiling())
	if level > o.ceiling() || o.graded && level != o.level {
		return false, ctx.Err()
	}
	return isUnique(ctx, in, level)
}

// dig takes out the givens that singles can find again, and then those that the
// order's level can. A large grid stops at that level, since each try is dear.
func (m maker) dig(ctx context.Context, in Instance, g *grade.Geometry) error {
	cells, spare := m.random.Perm(len(in.Givens)), len(in.Givens)
	if m.ceiling() == play.Beginner && !m.killer {
		spare = spare * 55 / 100 // which leaves a choice of steps
	}
	for _, level := range slices.Compact([]play.Level{min(play.Easy, m.ceiling()), m.ceiling()}) {
		for _, cell := range cells {
			together := m.orbit(cell)
			if in.Givens[cell] == 0 || cell != together[0] || spare <= 0 {
				continue
			}
			erased, err := erase(ctx, in, g, together, level)
			if err != nil {
				return err
			}
			if !erased {
				continue
			}
			spare -= len(together)
			if m.side > 9 && level > play.Easy && g.UpTo(in.Givens, level-1) >= level {
				return nil
			}
		}
	}
	return nil
}

// orbit returns the cells whose givens come and go with a cell's, in order.
func (o order) orbit(cell int) []int {
	if !o.symmetric && !o.isVariant() {
		return []int{cell}
	}
	opposite := o.side*o.side - 1 - cell
	return slices.Compact([]int{min(cell, opposite), max(cell, opposite)})
}

// erase empties some cells if a level can fill them in again, and reports whether it did.
func erase(ctx context.Context, in Instance, g *grade.Geometry, cells []int, level play.Level) (erased bool, err error) {
	trial := Instance{Givens: slices.Clone(in.Givens), rules: in.rules}
	for _, cell := range cells {
		trial.Givens[cell] = 0
	}
	if level == play.Expert || g.Forces(trial.Givens, cells, level) {
		erased, err = isUnique(ctx, trial, level)
	}
	if erased {
		copy(in.Givens, trial.Givens)
	}
	return erased, cmp.Or(err, ctx.Err())
}

// isUnique searches only at Expert: below that, the techniques have shown it.
func isUnique(ctx context.Context, in Instance, level play.Level) (bool, error) {
	if level < play.Expert {
		return true, nil
	}
	count, _, err := in.countUpTo(ctx, 2)
	return count == 1, err
}
