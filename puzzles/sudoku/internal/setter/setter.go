// Package setter makes complete grids, the regions and cages of variants, and
// classic puzzles that have one solution.
package setter

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/bands"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/cover"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

// Puzzles makes a puzzle with exactly one solution from each source of
// randomness, with 0 for an empty cell. If they are symmetric, a half turn takes
// givens to givens. No puzzle depends on the others: they are made side by side
// only to fill the lanes of the 9×9 solver.
//
// The cells of a complete grid are emptied in random order, and a given (or a
// symmetric pair) is put back if another solution appears without it. Up to
// 12×12 the result is minimal. A larger grid also keeps the givens whose case is
// not decided within a budget, so that the work is bounded whatever the seed.
func Puzzles(ctx context.Context, s shape.Shape, symmetric bool, randoms []*rand.Rand) ([][]uint8, error) {
	turns := s.Cells()
	if symmetric {
		turns = (turns + 1) / 2
	}
	grids, orders := make([][]uint8, len(randoms)), make([][]int, len(randoms))
	for i, random := range randoms {
		grids[i], orders[i] = Full(s, random), random.Perm(turns)
	}
	e := eraser{shape: s}
	var erased, opposites []erasure
	for turn := range turns {
		erased = erased[:0]
		for i, grid := range grids {
			erased = append(erased, erase(grid, orders[i][turn]))
		}
		if err := e.undoUnlessForced(ctx, erased); err != nil {
			return nil, err
		}
		if !symmetric {
			continue
		}
		opposites = opposites[:0]
		for _, first := range erased {
			if cell := s.Cells() - 1 - first.Cell; first.grid[first.Cell] == 0 && cell != first.Cell {
				second := erase(first.grid, cell)
				second.partner = first.Place
				opposites = append(opposites, second)
			}
		}
		if err := e.undoUnlessForced(ctx, opposites); err != nil {
			return nil, err
		}
	}
	return grids, nil
}

// An erasure is a given that has been taken out of a grid on trial.
type erasure struct {
	grid []uint8
	shape.Place
	partner shape.Place // a given that has to come back with it; itself if none does
}

func erase(grid []uint8, cell int) erasure {
	place := shape.Place{Cell: cell, Digit: grid[cell]}
	grid[cell] = 0
	return erasure{grid, place, place}
}

func (e erasure) undo() { e.grid[e.Cell], e.grid[e.partner.Cell] = e.Digit, e.partner.Digit }

// An eraser decides which erasures stand.
type eraser struct {
	shape   shape.Shape
	batch   bands.Batch
	results []bands.Result
}

// undoUnlessForced puts a given back unless the others are proved to force it.
func (e *eraser) undoUnlessForced(ctx context.Context, erasures []erasure) error {
	if e.shape == shape.Classic() {
		return e.undoInBatch(ctx, erasures)
	}
	for _, erased := range erasures {
		problem := cover.FromGrid(e.shape, erased.grid, erased.Place)
		problem.Budget = conflictBudget(e.shape.Side())
		err := problem.Solve(ctx, func([]uint8) bool {
			erased.undo()
			return false
		})
		if errors.Is(err, budget.ErrSpent) {
			erased.undo()
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

func (e *eraser) undoInBatch(ctx context.Context, erasures []erasure) error {
	e.batch = bands.Batch{Puzzles: e.batch.Puzzles[:0], Barred: e.batch.Barred[:0], Limit: 1}
	for _, erased := range erasures {
		e.batch.Puzzles = append(e.batch.Puzzles, bands.Grid(erased.grid))
		e.batch.Barred = append(e.batch.Barred, erased.Place)
	}
	e.results = slices.Grow(e.results[:0], len(erasures))[:len(erasures)]
	if err := e.batch.Solve(ctx, e.results); err != nil {
		return err
	}
	for i, erased := range erasures {
		if e.results[i].Count > 0 {
			erased.undo()
		}
	}
	return nil
}

// conflictBudget is the effort that one given is worth. It is small for the
// largest grids, where a little more makes puzzles that no solver can finish.
func conflictBudget(side int) int {
	switch {
	case side <= 12:
		return 0
	case side <= 16:
		return 10_000
	default:
		return 30
	}
}
