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

// If demands what a constraint does, but only if a place holds a mark.
func If(p Place, mark int, then Constraint) Constraint {
	if then.Post == nil {
		return then
	}
	return Constraint{
		Places: append([]Place{p}, then.Places...),
		Post:   func(m *Model) { m.When(m.Is(p, mark), func() { then.Post(m) }) },
		Judge:  func(m *Marks) bool { return !m.Is(p, mark) || then.Judge(m) },
	}
}
