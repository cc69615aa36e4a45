package main

// A word holds the 27 cells of one band, with its rows at bits 0, 10 and 20.
// The spare bit above each row takes the carry of an addition, so that one
// instruction tests all three rows.
const (
	rowStride = 10
	topRow    = 0x1ff
	rowStarts = 1 | 1<<rowStride | 1<<(2*rowStride)
	wholeBand = topRow * rowStarts
	boxStarts = 0b001_001_001 * rowStarts
)

// Where each word is, following the fields of the type lanes in package bands.
const (
	placesAt     = 0
	solvedAt     = placesAt + 27
	pairsAt      = solvedAt + 3
	guessAt      = pairsAt + 3
	digitsAt     = guessAt + 3
	scratchAt    = digitsAt + 1
	scratchWords = 91

	laneCount = 16
	wordBytes = 4 * laneCount
)

// cells is a set of cells in each lane, a word to a band.
type cells [3]*value

// turnRows brings each row up by some rows, cyclically. It may set spare bits.
func (p *program) turnRows(word *value, rows int) *value {
	return p.or(p.shift(word, -rows*rowStride), p.shift(word, (3-rows)*rowStride))
}

// turnColumns does the same to the thirds of each box (width 1) or each row (width 3).
func (p *program) turnColumns(word *value, width, thirds int) *value {
	starts := boxStarts
	if width == 3 {
		starts = rowStarts
	}
	wrapped := starts * (1<<(3*width) - 1<<((3-thirds)*width))
	return p.choose(p.constant(wrapped), p.shift(word, (3-thirds)*width), p.shift(word, -thirds*width))
}

// isZero is all ones in the lanes where word, which must not be negative, is zero.
func (p *program) isZero(word *value) *value { return p.sign(p.add(word, p.constant(-1))) }
