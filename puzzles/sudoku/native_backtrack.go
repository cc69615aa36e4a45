package sudoku

import (
	"context"
	"iter"
	"math/bits"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

// backtrack tries each digit in the cell that has the fewest left.
func backtrack(ctx context.Context, givens Grid, found func([]uint8) bool) error {
	b, consistent := newBoard(givens)
	var err error
	var explore func() (more bool)
	explore = func() bool {
		cell, digits := b.narrowestCell()
		if cell < 0 {
			return found(b.grid)
		}
		if err = ctx.Err(); err != nil {
			return false
		}
		for digit := range eachDigit(digits) {
			b.toggle(cell, digit)
			if !explore() {
				return false
			}
			b.toggle(cell, digit)
		}
		return true
	}
	if consistent {
		explore()
	}
	return err
}

// A board is a partly filled grid. In its sets of digits, bit 0 is the digit 1.
type board struct {
	shape.Shape
	grid Grid
	used []uint64 // by house
}

// newBoard fills in the givens, and reports false if two of them clash.
func newBoard(givens Grid) (board, bool) {
	b := board{givens.shape(), make(Grid, len(givens)), make([]uint64, 3*givens.Side())}
	for cell, digit := range givens {
		if digit == 0 {
			continue
		}
		if b.candidates(cell)>>(digit-1)&1 == 0 {
			return b, false
		}
		b.toggle(cell, digit)
	}
	return b, true
}

// toggle puts a digit into an empty cell, or takes it out again.
func (b board) toggle(cell int, digit uint8) {
	b.grid[cell] ^= digit
	for _, house := range b.HousesOf(cell) {
		b.used[house] ^= 1 << (digit - 1)
	}
}

func (b board) candidates(cell int) uint64 {
	digits := b.AllDigits()
	for _, house := range b.HousesOf(cell) {
		digits &^= b.used[house]
	}
	return digits
}

// narrowestCell returns an empty cell with the fewest candidates, or -1 if the grid is full.
func (b board) narrowestCell() (best int, digits uint64) {
	best, fewest := -1, b.Side()+1
	for cell := 0; cell < len(b.grid) && fewest > 1; cell++ {
		if b.grid[cell] != 0 {
			continue
		}
		if candidates := b.candidates(cell); bits.OnesCount64(candidates) < fewest {
			best, digits, fewest = cell, candidates, bits.OnesCount64(candidates)
		}
	}
	return best, digits
}

func eachDigit(digits uint64) iter.Seq[uint8] {
	return func(yield func(uint8) bool) {
		for digits != 0 && yield(uint8(bits.TrailingZeros64(digits)+1)) {
			digits &= digits - 1
		}
	}
}
