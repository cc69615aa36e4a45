package battleship

import (
	"cmp"
	"slices"
)

// The limits of an [Instance].
const (
	maxSize   = 26        // cells a side, one for each letter
	maxLength = 1000      // of a ship
	maxShips  = 1_000_000 // of one length
)

// An Instance is a board, a fleet and what the shots so far have shown.
type Instance struct {
	Size     int   // columns
	Height   int   // rows, or 0 for a square board
	Fleet    []int // how many ships there are of length 1, of length 2 and so on
	Touching bool  // whether ships may touch

	// No list names anything twice.
	Misses, Hits []Cell
	Sunk         []Ship

	typed map[Cell]string // how the input spelled each miss
}

func (in Instance) rows() int { return cmp.Or(in.Height, in.Size) }

func (in Instance) area() int { return in.Size * in.rows() }

func (in Instance) has(c Cell) bool {
	return min(c.Row, c.Column) >= 0 && c.Row < in.rows() && c.Column < in.Size
}

// cell returns the cell with the given place in reading order, and index is the reverse.
func (in Instance) cell(index int) Cell { return Cell{index / in.Size, index % in.Size} }

func (in Instance) index(c Cell) int { return c.Row*in.Size + c.Column }

// ships is the number of ships of a length in the fleet.
func (in Instance) ships(length int) int {
	if length > len(in.Fleet) {
		return 0
	}
	return in.Fleet[length-1]
}

// isHit reports whether a shot has found a ship in a cell.
func (in Instance) isHit(c Cell) bool {
	return slices.Contains(in.Hits, c) || Placement(in.Sunk).Holds(c)
}

// unshot returns the cells at which no shot has been fired, in reading order.
func (in Instance) unshot() (cells []Cell) {
	for i := range in.area() {
		if c := in.cell(i); !in.isHit(c) && !slices.Contains(in.Misses, c) {
			cells = append(cells, c)
		}
	}
	return cells
}

// inRows cuts the cells of a board into its rows.
func inRows[T any](cells []T, width int) [][]T { return slices.Collect(slices.Chunk(cells, width)) }
