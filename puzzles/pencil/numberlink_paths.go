package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/sat"
)

func startsAtANumber(b *grid.Board) grid.Constraint {
	cells := b.Cells()
	ends := slices.DeleteFunc(b.Cells(), func(p grid.Place) bool { return !b.Clued(p) })
	return grid.Constraint{
		Places: b.Links(),
		Post: func(m *grid.Model) {
			var visited, clued []sat.Lit
			for _, cell := range cells {
				visited, clued = append(visited, m.OnLine(cell)), append(clued, sat.Bool(b.Clued(cell)))
			}
			m.Reachable(visited, m.Graph(grid.Line), clued)
		},
		Judge: func(m *grid.Marks) bool {
			m.Flood(func(from, to grid.Place) bool { return m.Can(grid.Between(from, to), grid.Line) }, ends...)
			i := slices.IndexFunc(cells, func(p grid.Place) bool { return !m.Flooded(p) && m.OnLine(p) })
			return i < 0 || m.Blame(cells[i])
		},
	}
}

func joinsItsEqual(b *grid.Board, c grid.Clue) grid.Constraint {
	if c.Number() == grid.Unknown {
		return grid.Constraint{}
	}
	suits := func(p grid.Place) bool {
		return p != c.At && b.Clued(p) && slices.Contains([]int{c.Number(), grid.Unknown}, b.ClueAt(p).Number())
	}
	return grid.Constraint{
		Places: b.Links(),
		Post:   func(m *grid.Model) { m.Clause(carried(m)(c.At, c.Number())) },
		Judge: func(m *grid.Marks) bool {
			reached := m.Flood(func(from, to grid.Place) bool {
				return m.Can(grid.Between(from, to), grid.Line) && (from == c.At || !b.Clued(from))
			}, c.At)
			return slices.ContainsFunc(reached, suits) || m.Blame(c.At)
		},
	}
}

// carried returns literals that say which number the line through a cell carries.
func carried(m *grid.Model) func(cell grid.Place, number int) sat.Lit {
	return grid.Shared(m, "carried", func() func(grid.Place, int) sat.Lit {
		var numbers []int
		for _, c := range m.Board.Clues() {
			numbers = append(numbers, c.Number())
		}
		slices.Sort(numbers)
		numbers = slices.Compact(numbers)
		labels := make([]encode.Int, len(m.Board.Cells()))
		for i := range labels {
			labels[i] = m.OneOf(0, m.Bools(len(numbers)))
		}
		for _, e := range m.Graph(grid.Line) {
			m.When(e.Used, func() { m.Equal(labels[e.A], labels[e.B]) })
		}
		return func(cell grid.Place, number int) sat.Lit {
			return labels[m.Board.Ordinal(cell)].Is(slices.Index(numbers, number))
		}
	})
}
