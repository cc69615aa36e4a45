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
		Places: b.Near(cell, most),
		Post: func(m *grid.Model) {
			var sizes []sat.Lit
			for size := least; size <= most; size++ {
				sizes = append(sizes, pieces(m).Has(b.Ordinal(cell), size))
			}
			m.Clause(sizes...)
		},
		Judge: func(m *grid.Marks) bool {
			wanted := least - 1
			m.Flood(func(from, to grid.Place) bool {
				if wanted == 0 || !m.Can(grid.Between(from, to), grid.Empty) {
					return false
				}
				wanted--
				return true
			}, cell)
			return wanted == 0 && len(m.Region(cell)) <= most || m.Blame(cell)
		},
	}
}

func unequalNeighbours(b *grid.Board) grid.Constraint {
	links := b.Links()
	return grid.Constraint{
		Places: links,
		Post:   func(m *grid.Model) { m.UnequalNeighbours(pieces(m)) },
		Judge: func(m *grid.Marks) bool {
			regions, sizes := m.Regions(), regionSizes(m)
			for _, edge := range links {
				p, q := edge.Cells()
				i, j := b.Ordinal(p), b.Ordinal(q)
				if m.Is(edge, grid.Border) && (regions[i] == regions[j] || sizes[i] == sizes[j] && sizes[i] != grid.Unknown) {
					return m.Blame(edge)
				}
			}
			return true
		},
	}
}

// regionSizes returns the size of each cell's region, or Unknown while that can still grow.
func regionSizes(m *grid.Marks) []int {
	regions := m.Regions()
	sizes, open := make([]int, len(regions)), make([]bool, len(regions))
	for i, cell := range m.Cells() {
		sure, possible := m.Count(grid.Border, cell.Sides()...)
		sizes[regions[i]]++
		open[regions[i]] = open[regions[i]] || sure < possible
	}
	for i, region := range regions {
		if regions[i] = sizes[region]; open[region] {
			regions[i] = grid.Unknown
		}
	}
	return regions
}
