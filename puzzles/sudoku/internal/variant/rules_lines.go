package variant

import (
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/sat"
)

func nabner(at []grid.Place) grid.Constraint {
	each := []grid.Constraint{grid.Distinct(at...)}
	for i, p := range at[:min(len(at), MaxSide+1)] { // a longer line already cannot be distinct
		for _, q := range at[:i] {
			each = append(each, nonconsecutive([]grid.Place{p, q}))
		}
	}
	return grid.All(each...)
}

func quadruple(digits []int, at []grid.Place) grid.Constraint {
	var each []grid.Constraint
	for _, digit := range distinct(digits) {
		others := slices.DeleteFunc(slices.Clone(digits), func(d int) bool { return d == digit })
		each = append(each, grid.CountBetween(len(digits)-len(others), len(at), digit, at...))
	}
	return grid.All(each...)
}

// sandwich demands the sum of the digits between the least and the greatest.
func sandwich(total int, at []grid.Place) grid.Constraint {
	const before, after = -1, -2 // any other state is the sum so far
	step := func(_, state, digit int) (int, bool) {
		switch crust := digit == 1 || digit == len(at); {
		case state < 0 && !crust:
			return state, true
		case !crust:
			return state + digit, state+digit <= total
		case state == before:
			return 0, true
		}
		return after, state == total
	}
	return rule(at, func(m *grid.Model) {
		m.Automaton(m.Values(at...), before, step, func(state int) bool { return state == after })
	}, func(d []int) bool {
		i, j := slices.Index(d, 1), slices.Index(d, len(d))
		return min(i, j) >= 0 && sum(d[min(i, j)+1:max(i, j)]) == total
	})
}

// xSum demands the sum of as many digits as the first says.
func xSum(total int, at []grid.Place) grid.Constraint {
	return rule(at, func(m *grid.Model) {
		for x := 1; x <= len(at); x++ {
			m.When(m.Is(at[0], x), func() {
				grid.DigitSet(func(s grid.Set) bool { return s.Has(x) && s.Sum() == total }, at[:x]...).Post(m)
			})
		}
	}, func(d []int) bool { return sum(d[:d[0]]) == total })
}

func between(at []grid.Place) grid.Constraint {
	return rule(at, func(m *grid.Model) {
		first, last, middle := ends(m.Values(at...))
		rising := m.IsLess(first, last)
		for _, x := range middle {
			m.When(rising, func() { m.Less(first, x); m.Less(x, last) })
			m.When(-rising, func() { m.Less(last, x); m.Less(x, first) })
		}
	}, func(d []int) bool {
		first, last, middle := ends(d)
		return !slices.ContainsFunc(middle, func(x int) bool { return x <= min(first, last) || x >= max(first, last) })
	})
}

// lockout demands ends at least a gap apart, and no digit from the one to the other.
func lockout(gap int, at []grid.Place) grid.Constraint {
	beyond := func(m *grid.Model, x, first, last encode.Int) {
		m.Clause(m.And(m.IsLess(x, first), m.IsLess(x, last)), m.And(m.IsLess(first, x), m.IsLess(last, x)))
	}
	return grid.All(apart(gap, at[0], at[len(at)-1]), rule(at, func(m *grid.Model) {
		first, last, middle := ends(m.Values(at...))
		for _, x := range middle {
			beyond(m, x, first, last)
		}
	}, func(d []int) bool {
		first, last, middle := ends(d)
		return !slices.ContainsFunc(middle, func(x int) bool { return min(first, last) <= x && x <= max(first, last) })
	}))
}

// alternate demands that any three cells in a row have digits of three classes.
func alternate(at []grid.Place, class func(digit int) int) grid.Constraint {
	return rule(at, func(m *grid.Model) {
		for c := range 3 {
			var in []sat.Lit
			for _, p := range at {
				in = append(in, m.Or(meets(m, p, func(digit int) bool { return class(digit) == c })...))
			}
			m.AtMostOne(in[:2]...)
			for i := 3; i <= len(at); i++ {
				m.ExactlyOne(in[i-3 : i]...)
			}
		}
	}, func(d []int) bool {
		for i := 1; i < len(d); i++ {
			if class(d[i]) == class(d[i-1]) || i > 1 && class(d[i]) == class(d[i-2]) {
				return false
			}
		}
		return true
	})
}

// indexer demands that one cell's digit say where in the house that cell's own position is.
func indexer(position int, house []grid.Place) grid.Constraint {
	return rule(house, func(m *grid.Model) {
		for i, p := range house {
			m.Equiv(m.Is(house[position], i+1), m.Is(p, position+1))
		}
	}, func(d []int) bool { return d[d[position]-1] == position+1 })
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}
