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
		Post:   func(m *Model) { m.Count(m.Are(mark, places...), least, most) },
		Judge: func(m *Marks) bool {
			sure, possible := m.Count(mark, places...)
			return sure <= most && possible >= least
		},
	}
}

// Count requires that from least to most of the literals be true, in the way that
// suits their number. Neighbours in lits should be neighbours on the board.
func (m *Model) Count(lits []sat.Lit, least, most int) {
	const many, tooMany = 33, 400
	switch n := len(lits); {
	case least > n || most < 0:
		m.Clause()
	case n <= few:
		m.spellOut(lits, least, most)
	case least == most && many <= n && n <= tooMany && min(most, n-most) > few:
		m.addUp(lits, most)
	default:
		m.Between(sat.Tally(lits...), least, most)
	}
}

// few is the most literals whose count is spelled out.
const few = 5

// addUp counts through integers for runs of neighbouring cells, on which a solver
// can learn how much each part of a crowded room holds.
func (m *Model) addUp(lits []sat.Lit, n int) {
	if 2*n > len(lits) {
		lits, n = sat.Negate(lits), len(lits)-n
	}
	count := m.CountUpTo(n+1, lits...)
	m.Clause(count.AtLeast(n))
	m.Clause(count.AtMost(n))
}

// spellOut takes no new variables, even under a guard: of any most+1 literals one
// is false, and likewise for the true ones.
func (m *Model) spellOut(lits []sat.Lit, least, most int) {
	clause := make([]sat.Lit, 0, few)
	for _, side := range [...]struct{ size, sign int }{{most + 1, -1}, {len(lits) - least + 1, 1}} {
		for subset := range Range(0, len(lits)-1).subsets(side.size) {
			clause = clause[:0]
			for i := range subset.All() {
				clause = append(clause, sat.Lit(side.sign)*lits[i])
			}
			m.Clause(clause...)
		}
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

// Implies demands that the last of the places hold a mark if all the others do.
func Implies(mark int, places ...Place) Constraint {
	given, then := places[:len(places)-1], places[len(places)-1]
	return Constraint{
		Places: places,
		Post:   func(m *Model) { m.Clause(append(sat.Negate(m.Are(mark, given...)), m.Is(then, mark))...) },
		Judge: func(m *Marks) bool {
			sure, _ := m.Count(mark, given...)
			return sure < len(given) || m.Can(then, mark)
		},
	}
}
