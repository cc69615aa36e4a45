package sudoku

import (
	"context"
	"iter"
	"slices"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/bands"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/cover"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

func native(ctx context.Context, in Instance, _ cluesat.Work) iter.Seq2[Grid, error] {
	return func(yield func(Grid, error) bool) {
		err := in.search(ctx, func(g []uint8) bool { return yield(slices.Clone(g), nil) })
		if err != nil {
			yield(nil, err)
		}
	}
}

// route spares a variant its try on a formula, which takes longer to build than most take to solve.
func route(in Instance) cluesat.Engine {
	if in.rules != nil {
		return cluesat.Native
	}
	return cluesat.Auto
}

// admit refuses a puzzle that may have rules which were not read, unless the others make it unique.
func admit(ctx context.Context, in Instance) error {
	if in.rules == nil || len(in.rules.Unread) == 0 {
		return nil
	}
	count, _, err := in.countUpTo(ctx, 2)
	if err == nil && count != 1 {
		err = cluesat.Usagef("the rules that were read leave %s, so the puzzle depends on what was not: %s",
			[...]string{0: "no solution", 2: "several solutions"}[count], strings.Join(in.rules.Unread, ", "))
	}
	return err
}

// countUpTo counts the solutions up to a limit, unless that is 0, and returns the first.
func (in Instance) countUpTo(ctx context.Context, limit int) (count int, first Grid, err error) {
	err = in.search(ctx, func(g []uint8) bool {
		count++
		if count == 1 {
			first = slices.Clone(g)
		}
		return count != limit
	})
	return count, first, err
}

// search calls found with each solution, in a grid that it reuses, until found returns false.
func (in Instance) search(ctx context.Context, found func([]uint8) bool) error {
	if in.rules != nil {
		return in.rules.Problem(in.Givens).Solve(ctx, found)
	}
	return searchClassic(ctx, in.Givens, found)
}

// searchClassic picks a method by the size. Plain backtracking is enough for the
// smallest, 9×9 has bitboards, and the others need clause learning.
func searchClassic(ctx context.Context, givens Grid, found func([]uint8) bool) error {
	switch s := givens.shape(); {
	case s.Side() <= 6:
		return backtrack(ctx, givens, found)
	case s == shape.Classic():
		return bands.Solve(ctx, (*bands.Grid)(givens), func(g *bands.Grid) bool { return found(g[:]) })
	default:
		return cover.FromGrid(s, givens).Solve(ctx, found)
	}
}
