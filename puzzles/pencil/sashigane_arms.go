package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/sat"
)

// A strip bends just once if each of its straight runs has a bend at just one end.
func bentAtOneEnd(_ *grid.Board, line []grid.Place) grid.Constraint {
	if len(line) < 2 {
		return grid.Constraint{}
	}
	along := grid.Right
	if line[1] != line[0].Step(along) {
		along = grid.Down
	}
	flanks := func(p grid.Place) []grid.Place {
		return []grid.Place{p.Side(along.Turned()), p.Side(along.Turned().Opposite())}
	}
	return grid.Constraint{
		Places: grid.SidesOf(line...),
		Post: func(m *grid.Model) {
			// A literal for each edge of the line says whether its run bends at the far end.
			bendsAhead := m.Bools(len(line))
			for i, cell := range line {
				bends := m.Or(m.Are(grid.Empty, flanks(cell)...)...)
				before, after := m.Is(cell.Side(along.Opposite()), grid.Empty), m.Is(cell.Side(along), grid.Empty)
				earlier := bendsAhead[max(i-1, 0)]
				m.When(m.And(before, after), func() { m.Equiv(earlier, bendsAhead[i]) })
				m.When(m.And(before, -after), func() { m.Equiv(earlier, bends) })
				m.When(m.And(-before, after), func() { m.Equiv(bendsAhead[i], -bends) })
				m.Implies(bendsAhead[i], after)
			}
		},
		Judge: func(m *grid.Marks) bool {
			// end returns whether a run surely bends at a cell, and whether it surely stops there.
			end := func(cell grid.Place, outward grid.Direction) (bend, tip bool) {
				sure, possible := m.Count(grid.Empty, flanks(cell)...)
				return sure > 0, possible == 0 && m.Is(cell.Side(outward), grid.Border)
			}
			for first := 0; first < len(line); first++ {
				steps, _ := armLength(m, line[first], along)
				firstBend, firstTip := end(line[first], along.Opposite())
				lastBend, lastTip := end(line[first+steps], along)
				if steps > 0 && (firstBend && lastBend || firstTip && lastTip) {
					return m.Blame(line[first : first+steps+1]...)
				}
				first += steps
			}
			return true
		},
	}
}

// armsAddUp counts an L from its bend.
func armsAddUp(b *grid.Board, c grid.Clue) grid.Constraint {
	n := c.Number()
	if n == grid.Unknown {
		return grid.Constraint{}
	}
	return grid.Constraint{
		Places: armEdges(b, c.At, n),
		Post: func(m *grid.Model) {
			var joined sat.Sum
			for _, d := range grid.Directions {
				sofar, ray := sat.True, b.Ray(c.At, d)
				for _, cell := range ray[:min(n, len(ray))] {
					sofar = m.And(sofar, m.Is(cell.Side(d.Opposite()), grid.Empty))
					joined.Add(1, sofar)
				}
			}
			m.Exactly(joined, n-1)
		},
		Judge: func(m *grid.Marks) bool {
			narrowest, widest := armSpan(m, c.At, grid.Right)
			lowest, highest := armSpan(m, c.At, grid.Down)
			return narrowest+lowest-1 <= n && n <= widest+highest-1 || m.Blame(c.At)
		},
	}
}
