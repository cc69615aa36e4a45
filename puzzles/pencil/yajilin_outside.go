package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/sat"
)

// A cell that the loop skips is inside it if an odd number of lines pass to its left, just above it.
func notShadedInside(b *grid.Board, cell grid.Place) grid.Constraint {
	var crossed []grid.Place
	for _, p := range b.Ray(cell, grid.Left) {
		crossed = append(crossed, p.Side(grid.Up))
	}
	return grid.Constraint{
		Places: append(crossed, cell),
		Post: func(m *grid.Model) {
			m.Clause(m.Is(cell, grid.Unshaded), -enclosed(m, grid.Corner(cell.Row(), cell.Column())))
		},
		Judge: func(m *grid.Marks) bool {
			sure, possible := m.Count(grid.Line, crossed...)
			return m.Can(cell, grid.Unshaded) || sure < possible || sure%2 == 0 || m.Blame(cell)
		},
	}
}

// enclosed returns a literal that is true exactly when the loop goes round a corner.
func enclosed(m *grid.Model, corner grid.Place) sat.Lit {
	if !m.Board.Inside(corner) {
		return sat.False
	}
	type key grid.Place
	return grid.Shared(m, key(corner), func() sat.Lit {
		return m.Xor(enclosed(m, corner.Step(grid.Left)), m.Is(corner.Side(grid.Left), grid.Line))
	})
}
