package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
)

// product demands digits that multiply to a number. They may repeat.
func product(n int, places ...grid.Place) grid.Constraint {
	divide := func(_, rest, digit int) (int, bool) { return rest / digit, rest%digit == 0 }
	return grid.Constraint{
		Places: places,
		Post: func(m *grid.Model) {
			m.Automaton(m.Values(places...), n, divide, func(rest int) bool { return rest == 1 })
		},
		Judge: func(m *grid.Marks) bool {
			products := []int{1}
			for _, p := range places {
				var next []int
				for digit := range m.At(p).All() {
					for _, sofar := range products {
						if sofar*digit <= n && n%(sofar*digit) == 0 {
							next = append(next, sofar*digit)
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
