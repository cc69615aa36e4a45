package grid

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// GivenDigit is a digit that is printed in its cell.
var GivenDigit = Kind{Typed: "a given digit", Least: 1, Most: MaxMark, Mark: Clue.Number}

// Latin is the rule that no digit repeats in a row or column.
func Latin() Rule {
	return Each("each row and column has each digit once", (*Board).Lines, func(_ *Board, line []Place) Constraint {
		return Distinct(line...)
	})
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

// Product demands digits that multiply to a number. They may repeat.
func Product(n int, places ...Place) Constraint {
	divide := func(_, rest, digit int) (int, bool) { return rest / digit, rest%digit == 0 }
	return Constraint{
		Places: places,
		Post:   func(m *Model) { m.Automaton(m.Values(places...), n, divide, func(rest int) bool { return rest == 1 }) },
		Judge: func(m *Marks) bool {
			products := []int{1}
			for _, p := range places {
				var next []int
				for digit := range m.At(p).All() {
					for _, product := range products {
						if product*digit <= n && n%(product*digit) == 0 {
							next = append(next, product*digit)
						}
					}
				}
				slices.Sort(next)
				products = slices.Compact(next)
			}
			return slices.Contains(products, n)
		},
	}
}

// Unlike demands that two lists of places differ somewhere.
func Unlike(these, those []Place) Constraint {
	return Constraint{
		Places: slices.Concat(these, those),
		Post: func(m *Model) {
			differences := make([]sat.Lit, len(these))
			for i := range these {
				differences[i] = -m.IsEqual(m.Value(these[i]), m.Value(those[i]))
			}
			m.Clause(differences...)
		},
		Judge: func(m *Marks) bool {
			return !slices.EqualFunc(these, those, func(p, q Place) bool { return !m.At(p).open() && m.At(p) == m.At(q) })
		},
	}
}
