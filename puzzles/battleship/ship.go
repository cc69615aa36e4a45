package battleship

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
)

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
	var taken [maxSize][maxSize]bool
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
