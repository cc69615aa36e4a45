package grid

import (
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// SingleLoop is the rule that the [Lines] or [Fences] make one loop, which neither
// branches nor crosses itself.
func SingleLoop() Rule {
	return Rule{Name: "the lines make one loop", State: func(b *Board, require func(Constraint)) {
		for _, node := range b.nodes() {
			require(NoEndOrFork(node))
		}
		require(oneCycle(b))
	}}
}

// nodes returns the places that lines lead between.
func (b *Board) nodes() []Place {
	return b.Places(func(p Place) bool { return !p.IsEdge() && p.IsCell() == b.Genre.Edges.crosses() })
}

// NoEndOrFork demands that a line pass through a cell or corner once, or not come to it.
func NoEndOrFork(node Place) Constraint {
	sides := node.Sides()
	return Constraint{
		Places: sides,
		Post:   func(m *Model) { m.TwoIf(m.OnLine(node), m.Are(Line, sides...)...) },
		Judge: func(m *Marks) bool {
			sure, possible := m.Count(Line, sides...)
			return sure == 0 || sure <= 2 && possible >= 2 || m.Blame(node)
		},
	}
}

func oneCycle(b *Board) Constraint {
	nodes, edges := b.nodes(), b.Places(Place.IsEdge)
	return Constraint{
		Places: edges,
		Post: func(m *Model) {
			number, visited := make([]int, b.indices()), m.OnLines(nodes...)
			for i, node := range nodes {
				number[b.index(node)] = i
			}
			graph := make([]encode.Edge, 0, len(edges))
			for _, node := range nodes {
				for _, d := range []Direction{Right, Down} {
					if used := m.Is(node.Side(d), Line); used != sat.False {
						graph = append(graph, encode.Edge{A: number[b.index(node)], B: number[b.index(node.Step(d))], Used: used})
					}
				}
			}
			m.Clause(visited...)
			m.Connected(visited, graph)
		},
		Judge: func(m *Marks) bool {
			first := slices.IndexFunc(nodes, m.OnLine)
			if first < 0 {
				_, possible := m.Count(Line, edges...)
				return possible > 0 || m.Blame()
			}
			m.Flood(func(from, to Place) bool { return m.Can(Between(from, to), Line) }, nodes[first])
			for _, node := range nodes[first:] {
				if !m.Flooded(node) && m.OnLine(node) {
					return m.Blame(nodes[first], node)
				}
			}
			return true
		},
	}
}

// OnLine reports whether a line surely comes to a cell or corner.
func (m *Marks) OnLine(node Place) bool {
	return m.Is(node.Side(Up), Line) || m.Is(node.Side(Right), Line) || m.Is(node.Side(Down), Line) || m.Is(node.Side(Left), Line)
}
