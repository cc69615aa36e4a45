package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
)

var eachIslandNumbered = grid.Whole("each island has a number", func(b *grid.Board) grid.Constraint {
	cells, clued := b.Cells(), b.Places(b.Clued)
	return grid.Constraint{
		Places: cells,
		Post:   func(m *grid.Model) { m.Reachable(m.Are(grid.Unshaded, cells...), b.Adjacency(), cluedCells(b)) },
		Judge: func(m *grid.Marks) bool {
			m.Flood(func(_, to grid.Place) bool { return m.Can(to, grid.Unshaded) }, clued...)
			return m.FloodedAll(cells, func(p grid.Place) bool { return m.Is(p, grid.Unshaded) })
		},
	}
})

var numbersApart = grid.Whole("no island has two numbers", func(b *grid.Board) grid.Constraint {
	clued := b.Places(b.Clued)
	return grid.Constraint{
		Places: b.Cells(),
		Post:   postNumbersApart,
		Judge: func(m *grid.Marks) bool {
			for _, p := range clued {
				others := sureIsland(m, p)[1:]
				if i := slices.IndexFunc(others, b.Clued); i >= 0 {
					return m.Blame(p, others[i])
				}
			}
			return true
		},
	}
})

func islandOfSize(b *grid.Board, c grid.Clue) grid.Constraint {
	size := c.Number()
	if size == grid.Unknown {
		return grid.Constraint{}
	}
	return grid.Constraint{
		Places: b.Near(c.At, size, grid.Place.IsCell),
		Post:   func(m *grid.Model) { postIsland(m, c) },
		Judge: func(m *grid.Marks) bool {
			return m.HasRoom(size, func(_, to grid.Place) bool { return m.Can(to, grid.Unshaded) }, c.At) && len(sureIsland(m, c.At)) <= size
		},
	}
}

// sureIsland returns the cells that are surely on the island of a cell, which comes first.
func sureIsland(m *grid.Marks, cell grid.Place) []grid.Place {
	return m.Flood(func(_, to grid.Place) bool { return m.Is(to, grid.Unshaded) }, cell)
}
