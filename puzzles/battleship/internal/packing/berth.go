// Package packing restates battleship as packing rectangles.
//
// Give every ship a margin of one cell to its right and below it. A ship of
// length L becomes a 2×(L+1) rectangle on a board that is one cell wider and
// higher, and two ships touch exactly when their rectangles overlap. Where
// they may touch, the margin is 0.
package packing

import (
	"iter"
	"math/bits"
)

// MaxSide is the side of the largest board, margin included.
const MaxSide = 27

// Cells is the number of cell indices: see Cell.
const Cells = MaxSide * MaxSide

// Cell numbers the cells in reading order, the same on boards of every size.
func Cell(row, col int) int { return row*MaxSide + col }

// A Region is a set of cells, with one bit for each column of each row.
type Region [MaxSide]uint32

// Has reports whether the region holds a cell.
func (r *Region) Has(row, col int) bool { return r[row]>>col&1 != 0 }

// Cells yields the row and column of each cell, in reading order.
func (r *Region) Cells() iter.Seq2[int, int] {
	return func(yield func(row, col int) bool) {
		for row, columns := range r {
			for ; columns != 0; columns &= columns - 1 {
				if !yield(row, bits.TrailingZeros32(columns)) {
					return
				}
			}
		}
	}
}

// Add puts a berth's rectangle into the region.
func (r *Region) Add(b Berth) {
	columns := b.columns()
	for row := int(b.Row); row < b.Bottom(); row++ {
		r[row] |= columns
	}
}

// Meets reports whether the region overlaps a berth's rectangle.
func (r *Region) Meets(b Berth) bool {
	columns := b.columns()
	for row := int(b.Row); row < b.Bottom(); row++ {
		if r[row]&columns != 0 {
			return true
		}
	}
	return false
}

// A Margin is how many cells a ship keeps clear to its right and below it.
type Margin uint8

// The margins.
const (
	Touching Margin = iota
	Apart
)

// Area is the number of cells in the rectangle of a ship of the given length.
func (m Margin) Area(length int) int { return (1 + int(m)) * (length + int(m)) }

// A Berth is a place for one ship. Ships of length 1 are never vertical.
type Berth struct {
	Row, Col uint8 // of the top left cell
	Length   uint8
	Vertical bool
	Margin   Margin
}

// Corner is the top left cell.
func (b Berth) Corner() int { return Cell(int(b.Row), int(b.Col)) }

// Right is the first column past the berth's rectangle.
func (b Berth) Right() int {
	if b.Vertical {
		return int(b.Col) + 1 + int(b.Margin)
	}
	return int(b.Col+b.Length) + int(b.Margin)
}

// Bottom is the first row past the berth's rectangle.
func (b Berth) Bottom() int {
	if b.Vertical {
		return int(b.Row+b.Length) + int(b.Margin)
	}
	return int(b.Row) + 1 + int(b.Margin)
}

// Hull yields the row and column of each cell of the ship itself.
func (b Berth) Hull() iter.Seq2[int, int] {
	return func(yield func(row, col int) bool) {
		for row := int(b.Row); row < b.Bottom()-int(b.Margin); row++ {
			for col := int(b.Col); col < b.Right()-int(b.Margin); col++ {
				if !yield(row, col) {
					return
				}
			}
		}
	}
}

// Covers reports whether a cell lies in the berth's rectangle.
func (b Berth) Covers(row, col int) bool {
	return int(b.Row) <= row && row < b.Bottom() && int(b.Col) <= col && col < b.Right()
}

func (b Berth) columns() uint32 { return 1<<b.Right() - 1<<b.Col }
