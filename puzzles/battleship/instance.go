package battleship

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
)

// The limits of an [Instance].
const (
	MaxSize   = 26        // cells a side, one for each letter
	MaxLength = 1000      // of a ship
	MaxShips  = 1_000_000 // of one length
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

// A Cell is a place on the board, counted from 0 at the top left.
type Cell struct{ Row, Column int }

// String names the cell as a shot is written, such as D2.
func (c Cell) String() string { return fmt.Sprintf("%c%d", 'A'+c.Column, c.Row+1) }

func (c Cell) compare(other Cell) int { return cmp.Or(c.Row-other.Row, c.Column-other.Column) }

// A Ship runs from its bow to the right or down. One of length 1 is never Down.
type Ship struct {
	Bow    Cell
	Length int
	Down   bool
}

// String names the ends of the ship, such as B2-D2.
func (s Ship) String() string {
	if s.Length == 1 {
		return s.Bow.String()
	}
	return s.Bow.String() + "-" + s.stern().String()
}

// shipBetween reports false unless the second cell is right of the first, below it, or the same.
func shipBetween(bow, stern Cell) (Ship, bool) {
	s := Ship{bow, 1 + stern.Row - bow.Row + stern.Column - bow.Column, stern.Row > bow.Row}
	return s, s.Length > 0 && s.stern() == stern
}

// cell returns the cell that is i steps from the bow.
func (s Ship) cell(i int) Cell {
	if s.Down {
		return Cell{s.Bow.Row + i, s.Bow.Column}
	}
	return Cell{s.Bow.Row, s.Bow.Column + i}
}

func (s Ship) stern() Cell { return s.cell(s.Length - 1) }

func (s Ship) cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i := 0; i < s.Length && yield(s.cell(i)); {
			i++
		}
	}
}

func (s Ship) covers(c Cell) bool {
	stern := s.stern()
	return s.Bow.Row <= c.Row && c.Row <= stern.Row && s.Bow.Column <= c.Column && c.Column <= stern.Column
}

// A Placement is a set of ships, in any order.
type Placement []Ship

// Holds reports whether a ship covers a cell.
func (p Placement) Holds(c Cell) bool {
	return slices.ContainsFunc(p, func(s Ship) bool { return s.covers(c) })
}

// ShipsIn divides the cells of a chart, row by row, into ships. Each is as long
// as it can be, so this is the only way if no two touch.
func ShipsIn(chart [][]bool) (p Placement) {
	var taken [MaxSize][MaxSize]bool
	isFree := func(c Cell) bool {
		return c.Row < len(chart) && c.Column < len(chart[c.Row]) && chart[c.Row][c.Column] && !taken[c.Row][c.Column]
	}
	for row := range chart {
		for column := range chart[row] {
			s := Ship{Bow: Cell{row, column}, Down: !isFree(Cell{row, column + 1}) && isFree(Cell{row + 1, column})}
			for c := s.Bow; isFree(c); c = s.cell(s.Length) {
				taken[c.Row][c.Column] = true
				s.Length++
			}
			if s.Length > 0 {
				p = append(p, s)
			}
		}
	}
	return p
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
