package grid

import (
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// Full is an option of loops that usually may skip cells, or corners. See [NoneSkipped].
var Full = Option{Name: "full", Usage: "1 if the loop must go everywhere", Most: 1}

// Hole is a cell that is not part of the board.
var Hole = Kind{Name: "hole", Signs: "x", Stays: true, Look: func(p Pen, c Clue, _ string) { Block(p, c, "") }}

// NoneSkipped is the rule that a line passes every cell but the holes or, with
// [Fences], every corner.
func NoneSkipped() Rule {
	return Each("the loop goes everywhere", (*Board).nodes, func(b *Board, node Place) Constraint {
		if b.ClueAt(node).Sign == 'x' {
			return Visits(0, node)
		}
		return Visits(1, node)
	})
}

// Visits demands that lines come to just n of the cells, or corners, unless n is [Unknown].
func Visits(n int, nodes ...Place) Constraint {
	if n == Unknown {
		return Constraint{}
	}
	return VisitsBetween(n, n, nodes...)
}

// VisitsBetween demands that lines come to from least to most of the cells, or corners.
func VisitsBetween(least, most int, nodes ...Place) Constraint {
	return Constraint{
		Places: SidesOf(nodes...),
		Post:   func(m *Model) { m.Count(m.OnLines(nodes...), least, most) },
		Judge: func(m *Marks) bool {
			sure, possible := 0, 0
			for _, node := range nodes {
				lines, open := m.Count(Line, node.Sides()...)
				sure, possible = sure+min(lines, 1), possible+min(open, 1)
			}
			return sure <= most && possible >= least || m.Blame(nodes...)
		},
	}
}

// OnLine returns a literal that is true exactly when a line comes to a cell or corner.
func (m *Model) OnLine(node Place) sat.Lit {
	type key struct{}
	visited := Shared(m, key{}, func() []sat.Lit { return make([]sat.Lit, m.Board.indices()) })
	i := m.Board.index(node)
	if visited[i] == 0 {
		visited[i] = m.Or(m.Are(Line, node.Sides()...)...)
	}
	return visited[i]
}

// OnLines returns [Model.OnLine] for each cell or corner.
func (m *Model) OnLines(nodes ...Place) []sat.Lit { return mapped(nodes, m.OnLine) }

// Straight demands that just two opposite sides of a cell hold a mark.
func Straight(mark int, cell Place) Constraint {
	return EachWay(func(d Direction) Constraint { return Count(1, mark, cell.Side(d), cell.Side(d.Turned())) })
}

// Bend demands that just two sides of a cell hold a mark, at a right angle.
func Bend(mark int, cell Place) Constraint {
	return All(Count(1, mark, cell.Side(Left), cell.Side(Right)), Count(1, mark, cell.Side(Up), cell.Side(Down)))
}

// Graph returns [Board.Adjacency], with each edge used if it holds a mark.
func (m *Model) Graph(mark int) []encode.Edge {
	edges := m.Board.Adjacency()
	for i, link := range m.Board.Links() {
		edges[i].Used = m.Is(link, mark)
	}
	return edges
}
