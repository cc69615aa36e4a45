package grid

import "slices"

// An island is a connected area of unshaded cells. These constraints are for
// genres in which each clue stays on an island of its own.

// EachIslandClued demands that each island hold a clue.
func EachIslandClued(b *Board) Constraint {
	cells, clued := b.Cells(), b.Places(b.Clued)
	return Constraint{
		Places: cells,
		Post:   postEachIslandClued,
		Judge: func(m *Marks) bool {
			m.Flood(func(_, to Place) bool { return m.Can(to, Unshaded) }, clued...)
			stray := slices.IndexFunc(cells, func(p Place) bool { return !m.Flooded(p) && m.Is(p, Unshaded) })
			return stray < 0 || m.Blame(cells[stray])
		},
	}
}

// CluesOnSeparateIslands demands that no island hold two clues.
func CluesOnSeparateIslands(b *Board) Constraint {
	clued := b.Places(b.Clued)
	return Constraint{
		Places: b.Cells(),
		Post:   postSeparateIslands,
		Judge: func(m *Marks) bool {
			for _, p := range clued {
				others := m.island(p)[1:]
				if i := slices.IndexFunc(others, b.Clued); i >= 0 {
					return m.Blame(p, others[i])
				}
			}
			return true
		},
	}
}

// IslandSize demands that a clue's island have as many cells as its number says.
func IslandSize(b *Board, c Clue) Constraint {
	size := c.Number()
	if size == Unknown {
		return Constraint{}
	}
	return Constraint{
		Places: b.within(size, c.At),
		Post:   func(m *Model) { m.postIsland(c) },
		Judge: func(m *Marks) bool {
			room := 1
			m.Flood(func(_, to Place) bool {
				if room >= size || !m.Can(to, Unshaded) {
					return false
				}
				room++
				return true
			}, c.At)
			return room >= size && len(m.island(c.At)) <= size
		},
	}
}

// IslandsWithinReach says that each unshaded cell is near enough to a clue to be on its island.
var IslandsWithinReach = Help{Name: "each unshaded cell is within reach of one clue", Post: postOneOwner}

// island returns the cells that are surely on the island of a cell, which comes first.
func (m *Marks) island(cell Place) []Place {
	return m.Flood(func(_, to Place) bool { return m.Is(to, Unshaded) }, cell)
}

// within returns the cells that are at most so many steps from a cell.
func (b *Board) within(steps int, cell Place) (cells []Place) {
	for row := max(cell.Row()-steps, 0); row <= min(cell.Row()+steps, b.Height-1); row++ {
		aside := steps - cell.Distance(Cell(row, cell.Column()))
		for column := max(cell.Column()-aside, 0); column <= min(cell.Column()+aside, b.Width-1); column++ {
			cells = append(cells, Cell(row, column))
		}
	}
	return cells
}
