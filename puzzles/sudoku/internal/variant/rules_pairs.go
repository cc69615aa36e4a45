package variant

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/sat"
)

// rule returns a constraint that is judged only once all its digits are known.
func rule(at []grid.Place, post func(*grid.Model), holds func(digits []int) bool) grid.Constraint {
	return grid.Constraint{Places: at, Post: post, Judge: func(m *grid.Marks) bool {
		digits := make([]int, len(at))
		for i, p := range at {
			digits[i] = m.Value(p)
		}
		return slices.Contains(digits, grid.Unknown) || holds(digits)
	}}
}

// meets returns the literals for those digits of a cell that pass a test.
func meets(m *grid.Model, p grid.Place, test func(digit int) bool) (lits []sat.Lit) {
	for digit := 1; digit <= m.Board.Width; digit++ {
		if test(digit) {
			lits = append(lits, m.Is(p, digit))
		}
	}
	return lits
}

func oneOf(p grid.Place, allowed func(digit int) bool) grid.Constraint {
	return rule([]grid.Place{p}, func(m *grid.Model) {
		for _, barred := range meets(m, p, func(digit int) bool { return !allowed(digit) }) {
			m.Clause(-barred)
		}
	}, func(d []int) bool { return allowed(d[0]) })
}

func notMore(p, q grid.Place) grid.Constraint {
	return rule([]grid.Place{p, q},
		func(m *grid.Model) { m.LessEq(m.Value(p), m.Value(q)) },
		func(d []int) bool { return d[0] <= d[1] })
}

// apart demands two digits that differ by at least a gap.
func apart(gap int, p, q grid.Place) grid.Constraint {
	far := func(x int) []int {
		return slices.Collect((grid.Range(1, MaxSide) &^ grid.Range(x-gap+1, min(x+gap-1, MaxSide))).All())
	}
	return related([]grid.Place{p, q}, far, func(low, high int) bool { return high-low >= gap })
}

// related demands a relation between two digits. The model takes it as the
// partners of each digit, and the check as a test.
func related(at []grid.Place, partners func(digit int) []int, test func(low, high int) bool) grid.Constraint {
	return rule(at, func(m *grid.Model) {
		var rows [][]int
		for digit := 1; digit <= m.Board.Width; digit++ {
			for _, partner := range partners(digit) {
				rows = append(rows, []int{digit, partner})
			}
		}
		m.Table(m.Values(at...), rows)
	}, func(d []int) bool { return test(slices.Min(d), slices.Max(d)) })
}

// unrelated is the opposite of related.
func unrelated(at []grid.Place, partners func(digit int) []int, test func(low, high int) bool) grid.Constraint {
	return rule(at, func(m *grid.Model) {
		for digit := 1; digit <= m.Board.Width; digit++ {
			for _, partner := range partners(digit) {
				m.Clause(-m.Is(at[0], digit), -m.Is(at[1], partner))
			}
		}
	}, func(d []int) bool { return !test(slices.Min(d), slices.Max(d)) })
}

func inRatio(n int) func(int) []int {
	return func(digit int) []int {
		if n > 0 && digit%n == 0 {
			return []int{digit * n, digit / n}
		}
		return []int{digit * n}
	}
}

func nonconsecutive(at []grid.Place) grid.Constraint {
	return unrelated(at, func(x int) []int { return []int{x - 1, x + 1} }, func(low, high int) bool { return high-low == 1 })
}
