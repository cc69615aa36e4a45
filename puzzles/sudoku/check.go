package sudoku

import (
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

func check(in Instance, answer Grid) error {
	givens := in.Givens
	if len(answer) != len(givens) {
		return fmt.Errorf("the answer has %d cells, but the puzzle has %d", len(answer), len(givens))
	}
	if isSolution(givens, answer) {
		return nil
	}
	for cell, digit := range answer {
		switch name := givens.cellName(cell); {
		case digit == 0:
			return fmt.Errorf("%s is empty", name)
		case int(digit) > givens.Side():
			return fmt.Errorf("%s is %d, but the digits end at %d", name, digit, givens.Side())
		case givens[cell] != 0 && givens[cell] != digit:
			return fmt.Errorf("%s is %d, but the given there is %d", name, digit, givens[cell])
		}
	}
	return fmt.Errorf("%s", repeat(answer))
}

// isSolution is the verdict without the reason. It runs on every answer of a
// batch, so it gathers sets of digits and seldom branches.
func isSolution(givens, answer Grid) bool {
	s := givens.shape()
	side, all := s.Side(), s.AllDigits()<<1
	var columns [shape.MaxSide]uint64
	var faults uint64
	for top := 0; top < side; top += s.BoxHeight {
		var band [shape.MaxSide]uint64 // by column
		for row := top; row < top+s.BoxHeight; row++ {
			var inRow uint64
			given := givens[row*side:][:side]
			for column, digit := range answer[row*side:][:side] {
				bit := uint64(1) << (digit & 63)
				inRow |= bit
				band[column] |= bit
				faults |= uint64(digit&^63) | uint64(given[column])*uint64(given[column]^digit)
			}
			faults |= inRow ^ all
		}
		for left := 0; left < side; left += s.BoxWidth {
			var inBox uint64
			for column := left; column < left+s.BoxWidth; column++ {
				inBox |= band[column]
				columns[column] |= band[column]
			}
			faults |= inBox ^ all
		}
	}
	for _, inColumn := range columns[:side] {
		faults |= inColumn ^ all
	}
	return faults == 0
}

// repeat names a digit that some row, column or box has twice, or is empty.
func repeat(g Grid) string {
	side := g.Side()
	for h, house := range g.shape().Houses() {
		for i, cell := range house {
			earlier := slices.IndexFunc(house[:i], func(other int) bool { return g[other] == g[cell] })
			if g[cell] != 0 && earlier >= 0 {
				return fmt.Sprintf("%s %d has %d twice, at %s and %s",
					houseKind(h/side), h%side+1, g[cell], g.cellName(house[earlier]), g.cellName(cell))
			}
		}
	}
	return ""
}

// houseKind names the three kinds of house, in the order of [shape.Shape.Houses].
func houseKind(kind int) string { return [...]string{"row", "column", "box"}[kind] }

func cause(in Instance) string { return repeat(in.Givens) }
