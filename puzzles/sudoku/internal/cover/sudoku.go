package cover

import (
	"context"
	"math/bits"
	"slices"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

// A Sudoku is a grid of any shape, posed as an exact cover problem.
type Sudoku struct {
	Problem
	givens []uint8
	places []shape.Place // by option
	clash  bool
}

// FromGrid poses a grid, in which 0 is an empty cell, with some places barred.
func FromGrid(s shape.Shape, givens []uint8, barred ...shape.Place) *Sudoku {
	side := s.Side()
	p := &Sudoku{givens: givens}
	placed := make([]uint64, 3*side) // by house
	for cell, digit := range givens {
		if digit == 0 {
			continue
		}
		for _, house := range s.HousesOf(cell) {
			p.clash = p.clash || placed[house]>>(digit-1)&1 != 0
			placed[house] |= 1 << (digit - 1)
		}
	}
	itemOf := make([]int32, 3*side*side) // by house and digit
	for i := range itemOf {
		if placed[i/side]>>(i%side)&1 == 0 {
			itemOf[i] = int32(p.Items)
			p.Items++
		}
	}
	for cell, digit := range givens {
		if digit != 0 {
			continue
		}
		h := s.HousesOf(cell)
		for free := s.AllDigits() &^ (placed[h[0]] | placed[h[1]] | placed[h[2]]); free != 0; free &= free - 1 {
			d := bits.TrailingZeros64(free)
			if place := (shape.Place{Cell: cell, Digit: uint8(d + 1)}); !slices.Contains(barred, place) {
				p.places = append(p.places, place)
				p.Options = append(p.Options, Option{int32(p.Items), itemOf[h[0]*side+d], itemOf[h[1]*side+d], itemOf[h[2]*side+d]})
			}
		}
		p.Items++
	}
	return p
}

// Solve calls found with each solution until it returns false. The grid that it
// is given is reused.
func (p *Sudoku) Solve(ctx context.Context, found func(grid []uint8) bool) error {
	if p.clash {
		return nil
	}
	grid := slices.Clone(p.givens)
	return p.Problem.Solve(ctx, func(options []int32) bool {
		for _, option := range options {
			grid[p.places[option].Cell] = p.places[option].Digit
		}
		return found(grid)
	})
}
