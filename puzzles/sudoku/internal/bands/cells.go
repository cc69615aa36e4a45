package bands

import (
	"math/bits"
	"sync"
)

// A word holds the 27 cells of one band, with its rows at bits 0, 10 and 20.
// The spare bit above each row takes the carry of an addition, so that one
// operation tests all three rows.
const (
	rowStride = 10
	topRow    = 0x1ff
	rowStarts = 1 | 1<<rowStride | 1<<(2*rowStride)
	wholeBand = topRow * rowStarts
	boxStarts = 0b001_001_001 * rowStarts
)

// cells is a set of cells, a word to a band. It is a struct because the
// compiler keeps a small struct in registers, but not an array.
type cells struct{ top, middle, bottom uint32 }

func everywhere() cells { return cells{wholeBand, wholeBand, wholeBand} }

func (a cells) and(b cells) cells {
	return cells{a.top & b.top, a.middle & b.middle, a.bottom & b.bottom}
}

func (a cells) or(b cells) cells {
	return cells{a.top | b.top, a.middle | b.middle, a.bottom | b.bottom}
}

func (a cells) without(b cells) cells {
	return cells{a.top &^ b.top, a.middle &^ b.middle, a.bottom &^ b.bottom}
}

func (a cells) empty() bool { return a.top|a.middle|a.bottom == 0 }

// any is 1 if the set has a cell and 0 if not, with no branch to mispredict.
func (a cells) any() uint32 { return -(a.top | a.middle | a.bottom) >> 31 }

func (a cells) size() int {
	return bits.OnesCount64(uint64(a.top)<<32|uint64(a.middle)) + bits.OnesCount32(a.bottom)
}

// emptyRows fills the rows in which word has no cell. It may set spare bits.
func emptyRows(word uint32) uint32 { return (word+wholeBand)>>9&rowStarts + wholeBand }

// aloneInRow keeps the cells that are the only one in their row. No row may be empty.
func aloneInRow(word uint32) uint32 { return word & emptyRows(word&(word-rowStarts)) }

// rowBoxMatrix folds a band into nine bits: bit 3×box+row tells whether the
// word has a cell where that row and box meet.
func rowBoxMatrix(word uint32) uint32 {
	occupied := (word&(3*boxStarts) + 3*boxStarts | word) & (4 * boxStarts)
	return occupied * (1 | 1<<9 | 1<<18) >> 20 & topRow
}

// columnsOf folds a band into the nine columns in which it has a cell.
func columnsOf(word uint32) uint32 { return (word | word>>rowStride | word>>(2*rowStride)) & topRow }

// A position numbers a cell as 32×band+bit.
type position = uint8

func positionOf(index int) position { return position(index/27*32 + index%27/9*rowStride + index%9) }

// tables holds what is looked up rather than computed.
type tables struct {
	cell, row, peers [128]cells // by position

	// viable gives, for a row-by-box matrix, the cells of the entries that lie
	// on some permutation.
	viable [512]uint32
	// turned gives, for a set of columns, the cells of the columns that lie one
	// and two places before them, cyclically within their stack.
	turned [512]struct{ once, twice uint32 }
}

var sharedTables = sync.OnceValue(func() *tables {
	t := new(tables)
	for index := range 81 {
		at, band := positionOf(index), index/27
		row, column := index%27/9*rowStride, index%9
		inBand := func(word uint32) cells {
			var words [3]uint32
			words[band] = word
			return cells{words[0], words[1], words[2]}
		}
		down := uint32(rowStarts) << column
		t.cell[at] = inBand(1 << (row + column))
		t.row[at] = inBand(topRow << row)
		t.peers[at] = inBand(topRow<<row | 0b111*rowStarts<<(column/3*3)).or(cells{down, down, down})
	}
	turn := func(columns uint32) uint32 { return columns>>1&0b011_011_011 | columns<<2&0b100_100_100 }
	for set := range uint32(512) {
		t.turned[set].once, t.turned[set].twice = turn(set)*rowStarts, turn(turn(set))*rowStarts
	}
	for _, box := range [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		word := uint32(0b111)<<(3*box[0]) | 0b111<<(rowStride+3*box[1]) | 0b111<<(2*rowStride+3*box[2])
		needed := rowBoxMatrix(word)
		for matrix := needed; matrix < 512; matrix = (matrix + 1) | needed {
			t.viable[matrix] |= word
		}
	}
	return t
})
