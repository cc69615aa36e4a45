package sudoku

import (
	"context"
	"iter"
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/bands"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/cover"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

func native(ctx context.Context, in Instance, _ cluesat.Work) iter.Seq2[Grid, error] {
	return func(yield func(Grid, error) bool) {
		err := search(ctx, in.Givens, func(g []uint8) bool { return yield(slices.Clone(g), nil) })
		if err != nil {
			yield(nil, err)
		}
	}
}

// search calls found with each solution, in a grid that it reuses, until found
// returns false. Plain backtracking is enough for the smallest sizes; 9×9 has
// bitboards, and the other sizes need clause learning.
func search(ctx context.Context, givens Grid, found func([]uint8) bool) error {
	switch s := givens.shape(); {
	case s.Side() <= 6:
		return backtrack(ctx, givens, found)
	case s == shape.Classic():
		return bands.Solve(ctx, (*bands.Grid)(givens), func(g *bands.Grid) bool { return found(g[:]) })
	default:
		return cover.FromGrid(s, givens).Solve(ctx, found)
	}
}
