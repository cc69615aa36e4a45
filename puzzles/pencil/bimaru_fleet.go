package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/sat"
)

// wholeFleet demands so many ships of each length. A ship is a whole run of two
// cells or more in a row or column, or a cell that is in none.
func wholeFleet(b *grid.Board) grid.Constraint {
	wanted := make([]int, slices.Max(fleet.All(b))+1) // by length
	for _, length := range fleet.All(b) {
		wanted[length]++
	}
	cells, lines := b.Cells(), b.Lines()
	return grid.Constraint{
		Places: cells,
		Post:   func(m *grid.Model) { postFleet(m, wanted) },
		Judge: func(m *grid.Marks) bool {
			c := census{Marks: m, sure: make([]int, len(wanted)), possible: make([]int, len(wanted))}
			for _, line := range lines {
				if !c.countRuns(line) {
					return false
				}
			}
			c.countSingles(cells)
			for length, ships := range wanted {
				if c.sure[length] > ships || c.possible[length] < ships {
					return false
				}
			}
			return true
		},
	}
}

func postFleet(m *grid.Model, wanted []int) {
	berths := make([][]sat.Lit, len(wanted)) // by length, whether a ship lies in each place
	for _, cell := range m.Board.Cells() {
		alone := append(sat.Negate(m.Are(grid.Object, cell.Neighbours()...)), m.Is(cell, grid.Object))
		berths[1] = append(berths[1], m.And(alone...))
		for _, d := range []grid.Direction{grid.Right, grid.Down} {
			run, last := m.And(-m.Is(cell.Step(d.Opposite()), grid.Object), m.Is(cell, grid.Object)), cell.Step(d)
			for length := 2; length < len(wanted); length++ {
				run, last = m.And(run, m.Is(last, grid.Object)), last.Step(d)
				berths[length] = append(berths[length], m.And(run, -m.Is(last, grid.Object)))
			}
			m.Clause(-run, -m.Is(last, grid.Object))
		}
	}
	for length, ships := range wanted {
		m.Exactly(sat.Tally(berths[length]...), ships)
	}
}

// A census counts, by length, the ships that are finished and those that could be.
type census struct {
	*grid.Marks
	sure, possible []int
}

// countRuns counts the ships along a line, and reports false if one is too long.
func (c census) countRuns(line []grid.Place) bool {
	at := func(i int) grid.Set {
		if i < 0 || i == len(line) {
			return grid.Only(grid.Empty)
		}
		return c.At(line[i])
	}
	for first := range line {
		if !at(first - 1).Has(grid.Empty) {
			continue
		}
		solid := true
		for length := 1; length <= len(c.sure) && at(first+length-1).Has(grid.Object); length++ {
			solid = solid && !at(first+length-1).Has(grid.Empty)
			switch after := at(first + length); {
			case length == len(c.sure) && solid:
				return c.Blame(line[first : first+length]...)
			case length == 1 || length == len(c.sure) || !after.Has(grid.Empty):
			case solid && !(after | at(first-1)).Has(grid.Object):
				c.sure[length]++
				fallthrough
			default:
				c.possible[length]++
			}
		}
	}
	return true
}

func (c census) countSingles(cells []grid.Place) {
	for _, cell := range cells {
		sure, possible := c.Count(grid.Object, cell.Neighbours()...)
		if sure == 0 && c.Can(cell, grid.Object) {
			c.possible[1]++
		}
		if possible == 0 && c.Is(cell, grid.Object) {
			c.sure[1]++
		}
	}
}
