package grid

import (
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// Connected is the rule that the cells with a mark are all joined by their sides.
func Connected(mark int) Rule {
	return Whole("the "+shade(mark)+" cells are connected", func(b *Board) Constraint {
		cells := b.Cells()
		return Constraint{
			Places: cells,
			Post:   func(m *Model) { m.Connected(m.Are(mark, cells...), b.Adjacency()) },
			Judge: func(m *Marks) bool {
				first := slices.IndexFunc(cells, func(p Place) bool { return m.Is(p, mark) })
				if first < 0 {
					return true
				}
				m.Flood(func(_, to Place) bool { return m.Can(to, mark) }, cells[first])
				for _, p := range cells[first:] {
					if !m.Flooded(p) && m.Is(p, mark) {
						return m.Blame(cells[first], p)
					}
				}
				return true
			},
		}
	})
}

// Adjacency returns an edge for each pair of neighbouring cells, which it numbers in reading order.
func (b *Board) Adjacency() []encode.Edge {
	links := b.Links()
	edges := make([]encode.Edge, len(links))
	for i, link := range links {
		p, q := link.Cells()
		edges[i] = encode.Edge{A: b.Ordinal(p), B: b.Ordinal(q), Used: sat.True}
	}
	return edges
}
