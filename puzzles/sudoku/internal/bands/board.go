// Package bands solves 9×9 sudoku on bitboards, one puzzle at a time in
// portable Go or one in each lane of a vector.
//
// Keeping a word for each digit and band follows zhouyundong's solver and its
// descendant JCZSolve. Every path applies the same rules until nothing changes,
// and then makes the same guess, so that all find the same solutions in the
// same order:
//
//   - in a band, a digit pairs the rows off with the boxes;
//   - in a stack, a digit pairs the bands off with the columns;
//   - a digit's last cell in a row holds no other digit;
//   - a cell's last digit is nowhere else in its row.
package bands

import "math/bits"

// A Grid lists the digits 1 to 9 row by row, with 0 for an empty cell.
type Grid = [81]uint8

// A board is one node of the search.
type board struct {
	places [9]cells // where each digit may still go
	solved cells    // cells that are known to have one digit left
}

// load starts from a puzzle's givens.
func (b *board) load(puzzle *Grid) {
	var top, middle, bottom [16]uint32 // by digit, with the empty cells first
	for row := range 3 {
		bit := uint32(1) << (row * rowStride)
		for index := 9 * row; index < 9*row+9; index++ {
			top[puzzle[index]&15] |= bit
			middle[puzzle[index+27]&15] |= bit
			bottom[puzzle[index+54]&15] |= bit
			bit <<= 1
		}
	}
	blank := cells{top[0], middle[0], bottom[0]}
	for digit := range b.places {
		b.places[digit] = blank.or(cells{top[digit+1], middle[digit+1], bottom[digit+1]})
	}
	b.solved = everywhere().without(blank)
}

// write copies a solved board out.
func (b *board) write(solution *Grid) {
	for i, places := range &b.places {
		writeBand(solution[0:27], places.top, uint8(i+1))
		writeBand(solution[27:54], places.middle, uint8(i+1))
		writeBand(solution[54:81], places.bottom, uint8(i+1))
	}
}

func writeBand(band []uint8, word uint32, digit uint8) {
	band[bits.TrailingZeros32(word)] = digit
	band[9+bits.TrailingZeros32(word>>rowStride)] = digit
	band[18+bits.TrailingZeros32(word>>(2*rowStride))] = digit
}

// digitsAt returns a cell's candidates, with bit 0 for the digit 1.
func (b *board) digitsAt(cell cells) (digits uint32) {
	for digit := 8; digit >= 0; digit-- {
		digits = digits<<1 | b.places[digit].and(cell).any()
	}
	return digits
}

// guessAt picks the cell to guess on: of those with the fewest candidates, the
// first with the most unsolved peers. pairs are the cells with two candidates.
func (b *board) guessAt(t *tables, pairs cells) position {
	choices := pairs
	if choices.empty() {
		choices = b.narrowestCells()
	}
	open := everywhere().without(b.solved)
	best := 0 // a score above seven bits that favour the first position
	for word := uint64(choices.middle)<<32 | uint64(choices.top); word != 0; word &= word - 1 {
		at := bits.TrailingZeros64(word)
		best = max(best, t.peers[at].and(open).size()<<7|at^127)
	}
	for word := choices.bottom; word != 0; word &= word - 1 {
		at := 64 + bits.TrailingZeros32(word)
		best = max(best, t.peers[at].and(open).size()<<7|at^127)
	}
	return position(^best & 127)
}

// narrowestCells returns the unsolved cells with the fewest candidates.
func (b *board) narrowestCells() cells {
	atLeast := [11]cells{everywhere()}
	for digit, places := range &b.places {
		for n := digit + 1; n > 0; n-- {
			atLeast[n] = atLeast[n].or(atLeast[n-1].and(places))
		}
	}
	n := 2
	for atLeast[n] == atLeast[n+1] {
		n++
	}
	return atLeast[n].without(atLeast[n+1])
}
