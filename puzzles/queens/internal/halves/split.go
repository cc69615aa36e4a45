package halves

import (
	"iter"
	"math"
	"math/bits"
	"slices"
)

// A Split says which rows have their queen in the west half of the board, the
// first Columns/2 columns, and which in the east half. Bit r is row r.
type Split struct {
	West, East uint32
}

func (b Board) westColumns() int { return b.Columns / 2 }
func (b Board) eastColumns() int { return b.Columns - b.westColumns() }

// westQueens yields each number of queens that the west half can have.
func (b Board) westQueens() iter.Seq[int] {
	return func(yield func(int) bool) {
		for inWest := max(b.Queens-b.eastColumns(), 0); inWest <= min(b.Queens, b.westColumns()); inWest++ {
			if !yield(inWest) {
				return
			}
		}
	}
}

// splitCount returns how many splits have that many queens in the west half.
func (b Board) splitCount(inWest int) float64 {
	return math.Round(choose(b.Rows, b.Queens) * choose(b.Queens, inWest))
}

// splits yields every way to deal the queens' rows to the halves that gives
// neither half more queens than it has columns.
func (b Board) splits() iter.Seq[Split] {
	return func(yield func(Split) bool) {
		var deal func(s Split, row, queens int) bool
		deal = func(s Split, row, queens int) bool {
			switch {
			case queens > b.Rows-row,
				bits.OnesCount32(s.West) > b.westColumns(),
				bits.OnesCount32(s.East) > b.eastColumns():
				return true
			case queens == 0:
				return yield(s)
			}
			return deal(Split{s.West | 1<<row, s.East}, row+1, queens-1) &&
				deal(Split{s.West, s.East | 1<<row}, row+1, queens-1) &&
				deal(s, row+1, queens)
		}
		deal(Split{}, 0, b.Queens)
	}
}

// weight returns how many splits s stands for. Mirror images have equally many
// placements, so the least of them stands for all and the others for none.
// East and west can change places only when the halves are equally wide.
func (b Board) weight(s Split) uint64 {
	flip := func(rows uint32) uint32 { return bits.Reverse32(rows) >> (32 - b.Rows) }
	pack := func(west, east uint32) uint64 { return uint64(west)<<32 | uint64(east) }
	images := []uint64{
		pack(s.West, s.East), pack(flip(s.West), flip(s.East)),
		pack(s.East, s.West), pack(flip(s.East), flip(s.West)),
	}
	if b.westColumns() != b.eastColumns() {
		images = images[:2]
	}
	if images[0] != slices.Min(images) {
		return 0
	}
	slices.Sort(images)
	return uint64(len(slices.Compact(images)))
}
