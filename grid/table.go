package grid

import (
	"slices"

	"github.com/cluesat/cluesat/encode"
)

// Table demands that the marks in the places be one of the rows. A place off the
// board counts as Empty.
func Table(rows [][]int, places ...Place) Constraint {
	return Constraint{
		Places: places,
		Post: func(m *Model) {
			values := m.Values(places...)
			for i, p := range places {
				if !m.Board.Has(p) {
					values[i] = encode.Const(Empty)
				}
			}
			m.Table(values, rows)
		},
		Judge: func(m *Marks) bool {
			fits := func(p Place, mark int) bool { return m.Can(p, mark) || mark == Empty && !m.Has(p) }
			return slices.ContainsFunc(rows, func(row []int) bool { return slices.EqualFunc(places, row, fits) })
		},
	}
}

// Pair demands that the marks of two cells be related.
func Pair(p, q Place, related func(x, y int) bool) Constraint {
	return Constraint{
		Places: []Place{p, q},
		Post: func(m *Model) {
			var rows [][]int
			for x := m.Value(p).Min(); x <= m.Value(p).Max(); x++ {
				for y := m.Value(q).Min(); y <= m.Value(q).Max(); y++ {
					if related(x, y) {
						rows = append(rows, []int{x, y})
					}
				}
			}
			m.Table(m.Values(p, q), rows)
		},
		Judge: func(m *Marks) bool {
			for x := range m.At(p).All() {
				for y := range m.At(q).All() {
					if related(x, y) {
						return true
					}
				}
			}
			return false
		},
	}
}
