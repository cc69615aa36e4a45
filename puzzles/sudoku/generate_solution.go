package sudoku

import (
	"cmp"
	"context"
	"errors"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/setter"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

// largestJigsaw is the last side at which random regions are soon filled.
const largestJigsaw = 12

// solution returns a complete grid with the rules that the order names.
func (m maker) solution(ctx context.Context) (in Instance, err error) {
	if m.isVariant() {
		in.rules = variant.New(m.side)
	}
	if m.diagonal {
		err = cmp.Or(in.rules.Add(variant.RisingDiagonal, nil), in.rules.Add(variant.FallingDiagonal, nil))
	}
	if !m.diagonal && !m.jigsaw {
		s, _ := shape.Of(m.side)
		in.Givens = setter.Full(s, m.random)
	}
	for in.Givens == nil && err == nil {
		in.Givens, err = m.fill(ctx, in.rules)
	}
	if m.killer && err == nil {
		err = m.addCages(in)
	}
	return in, err
}

// fill draws a jigsaw's regions anew, and looks for a solution for a short while.
func (m maker) fill(ctx context.Context, v *variant.Variant) (solution Grid, err error) {
	const tradesPerCell, branchesPerCell = 30, 8
	cells := m.side * m.side
	if m.jigsaw {
		err = v.SetRegions(setter.Regions(variant.New(m.side).Regions, m.side, tradesPerCell*cells, m.random))
		if err != nil || !v.IsJigsaw() {
			return nil, err
		}
	}
	problem := v.Problem(nil)
	problem.Random, problem.Budget = m.random, branchesPerCell*cells*cells
	err = problem.Solve(ctx, func(g []uint8) bool { solution = g; return false })
	if errors.Is(err, budget.ErrSpent) {
		return nil, nil
	}
	return solution, err
}

// addCages makes larger cages for the harder levels.
func (m maker) addCages(in Instance) (err error) {
	sizes := []int{2, 2, 2, 3}
	if m.graded && m.level > play.Easy && m.side > 4 {
		sizes = [...][]int{play.Medium: {2, 2, 3, 3}, play.Hard: {2, 2, 3, 3, 4}, play.Expert: {2, 3, 3, 4, 4}}[m.level]
	}
	for _, cage := range setter.Cages(in.Givens, m.side, sizes, m.random) {
		total := 0
		for _, cell := range cage {
			total += int(in.Givens[cell])
		}
		err = cmp.Or(err, in.rules.Add(variant.Cage, []int{total}, cage...))
	}
	return err
}
