package pencil

import (
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/sat"
)

// pieces has literals for the sizes that are printed, and for the small ones that
// regions without a number mostly have.
func pieces(m *grid.Model) *encode.Pieces {
	return grid.Shared(m, "pieces", func() *encode.Pieces {
		sizes := []int{1, 2, 3, 4}
		for _, c := range m.Board.Clues() {
			sizes = append(sizes, c.Number())
		}
		return m.Pieces(m.Board.Width*m.Board.Height, m.Graph(grid.Empty), sizes...)
	})
}

func sizeBetween(b *grid.Board, cell grid.Place, least, most int) grid.Constraint {
	if most == grid.Unknown {
		return grid.Constraint{}
	}
	return grid.Constraint{
		Places: b.Near(cell, most, grid.Place.IsEdge),
		Post: func(m *grid.Model) {
			var sizes []sat.Lit
			for size := least; size <= most; size++ {
				sizes = append(sizes, pieces(m).Has(b.Ordinal(cell), size))
			}
			m.Clause(sizes...)
		},
		Judge: func(m *grid.Marks) bool {
			open := func(from, to grid.Place) bool { return m.Can(grid.Between(from, to), grid.Empty) }
			return m.HasRoom(least, open, cell) && len(m.Region(cell)) <= most || m.Blame(m.Region(cell)...)
		},
	}
}

func unequalNeighbours(b *grid.Board) grid.Constraint {
	links := b.Links()
	return grid.Constraint{
		Places: links,
		Post:   func(m *grid.Model) { m.UnequalNeighbours(pieces(m)) },
		Judge: func(m *grid.Marks) bool {
			parts := survey(m)
			for _, edge := range links {
				p, q := edge.Cells()
				one, other := parts[b.Ordinal(p)], parts[b.Ordinal(q)]
				if m.Is(edge, grid.Border) && (one == other || one.goal == other.goal && one.goal != grid.Unknown) {
					return m.Blame(edge)
				}
			}
			return canGrow(m, parts)
		},
	}
}
