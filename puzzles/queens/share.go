package queens

import (
	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/puzzlekit"
)

// Shares are defined on the board turned to be no higher than it is wide. Each
// row then has its queen in the west half, in the east half, or none, and a seam
// lies between two neighbouring rows that differ in this. Pivot i is the number
// of seams that are i+1 rows from the top or the bottom edge.
//
// Turning the board upside down or exchanging its halves keeps the pivots, so
// the native count can use those symmetries within a share.

const maxPivots = 15

// A side is the half of the board in which a row has its queen.
type side int

const (
	neither side = iota
	west
	east
)

func (in Instance) long() int  { return max(in.Width, in.Height) }
func (in Instance) short() int { return min(in.Width, in.Height) }

// turn takes a square to the turned board, or back.
func (in Instance) turn(q puzzlekit.Square) puzzlekit.Square {
	if in.Width < in.Height {
		return puzzlekit.Square{Column: q.Row, Row: q.Column}
	}
	return q
}

func (in Instance) pivotCount() int { return min(in.short()/2, maxPivots) }

// seamsOf returns the rows below the two seams of a pivot, which coincide in the middle.
func (in Instance) seamsOf(pivot int) [2]int { return [2]int{pivot, in.short() - 2 - pivot} }

// pivotValue returns a pivot, given the side of each row.
func (in Instance) pivotValue(pivot int, sideOf func(row int) side) (seams int) {
	for _, row := range in.seamsOf(pivot) {
		if sideOf(row) != sideOf(row+1) {
			seams++
		}
	}
	return seams
}

// inShare reports whether a share holds the placements whose rows have these sides.
func (in Instance) inShare(share cluesat.Share, sideOf func(row int) side) bool {
	return share.HasFunc(in.pivotCount(), func(i int) int { return in.pivotValue(i, sideOf) })
}

func pivots(in Instance) []cluesat.Pivot[Placement] {
	all := make([]cluesat.Pivot[Placement], in.pivotCount())
	var sides rowSides // derived along with the first pivot
	for i := range all {
		all[i].Of = func(queens Placement) int {
			return in.pivotValue(i, func(row int) side { return in.sideIn(queens, row) })
		}
		all[i].Derive = func(b *encode.Builder) encode.Int {
			if i == 0 {
				sides = postSides(b, in)
			}
			rows := in.seamsOf(i)
			return b.Count(sides.seam(b, rows[0]), sides.seam(b, rows[1]))
		}
	}
	return all
}

func (in Instance) sideIn(queens Placement, row int) side {
	for _, q := range queens {
		q = in.turn(q)
		if q.Row == row {
			return in.sideOf(q.Column)
		}
	}
	return neither
}

func (in Instance) sideOf(column int) side {
	if column < in.long()/2 {
		return west
	}
	return east
}

// columnsOf returns a half's first column, and the one after its last.
func (in Instance) columnsOf(half side) (from, to int) {
	if half == west {
		return 0, in.long() / 2
	}
	return in.long() / 2, in.long()
}
