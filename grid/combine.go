package grid

import "slices"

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
		Post: func(m *Model) {
			for _, c := range constraints {
				c.Post(m)
			}
		},
		Judge: func(m *Marks) bool {
			return !slices.ContainsFunc(constraints, func(c Constraint) bool { return !c.Judge(m) })
		},
	}
}

// EachWay makes a demand for each of the four directions.
func EachWay(demand func(Direction) Constraint) Constraint {
	return All(demand(Up), demand(Right), demand(Down), demand(Left))
}

// Any demands what one of the constraints does, or more.
func Any(constraints ...Constraint) Constraint {
	if slices.ContainsFunc(constraints, func(c Constraint) bool { return c.Post == nil }) {
		return Constraint{}
	}
	return Constraint{
		Places: All(constraints...).Places,
		Post: func(m *Model) {
			chosen := m.Bools(len(constraints))
			m.Clause(chosen...)
			for i, c := range constraints {
				m.When(chosen[i], func() { c.Post(m) })
			}
		},
		Judge: func(m *Marks) bool {
			return slices.ContainsFunc(constraints, func(c Constraint) bool { return c.Judge(m) })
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
