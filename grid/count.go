package grid

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// Count demands that just n of the places hold a mark, unless n is [Unknown].
func Count(n, mark int, places ...Place) Constraint {
	if n == Unknown {
		return Constraint{}
	}
	return CountBetween(n, n, mark, places...)
}

// CountBetween demands that from least to most of the places hold a mark.
func CountBetween(least, most, mark int, places ...Place) Constraint {
	return Constraint{
		Places: places,
		Post:   func(m *Model) { m.Between(sat.Tally(m.Are(mark, places...)...), least, most) },
		Judge: func(m *Marks) bool {
			sure, possible := m.Count(mark, places...)
			return sure <= most && possible >= least
		},
	}
}

// Some demands that one of the places or more hold a mark.
func Some(mark int, places ...Place) Constraint {
	return Constraint{
		Places: places,
		Post:   func(m *Model) { m.Clause(m.Are(mark, places...)...) },
		Judge:  func(m *Marks) bool { return slices.ContainsFunc(places, func(p Place) bool { return m.Can(p, mark) }) },
	}
}

// NotAll demands that one of the places or more lack a mark, as any off the board does.
func NotAll(mark int, places ...Place) Constraint {
	return Constraint{
		Places: places,
		Post:   func(m *Model) { m.Clause(sat.Negate(m.Are(mark, places...))...) },
		Judge:  func(m *Marks) bool { return slices.ContainsFunc(places, func(p Place) bool { return !m.Is(p, mark) }) },
	}
}

// All demands what each of the constraints does.
func All(constraints ...Constraint) Constraint {
	constraints = slices.DeleteFunc(slices.Clone(constraints), func(c Constraint) bool { return c.Post == nil })
	if len(constraints) == 0 {
		return Constraint{}
	}
	var places []Place
	for _, c := range constraints {
		places = append(places, c.Places...)
	}
	return Constraint{
		Places: places,
		Post:   func(m *Model) { m.postAll(constraints) },
		Judge: func(m *Marks) bool {
			return !slices.ContainsFunc(constraints, func(c Constraint) bool { return !c.Judge(m) })
		},
	}
}
