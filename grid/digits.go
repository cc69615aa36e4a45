package grid

import (
	"slices"

	"github.com/cluesat/cluesat/encode"
)

// GivenDigit is a digit that is printed in its cell.
var GivenDigit = Kind{Typed: "a given digit", Least: 1, Most: MaxMark, Mark: Clue.Number}

// Latin is the rule that no digit repeats in a row or column.
func Latin() Rule {
	return Each("each row and column has each digit once", (*Board).Lines, func(_ *Board, line []Place) Constraint {
		return Distinct(line...)
	})
}

// Distinct demands that no two of the places hold the same digit.
func Distinct(places ...Place) Constraint {
	return Constraint{
		Places: places,
		Post:   func(m *Model) { m.AllDifferent(m.Values(places...)...) },
		Judge: func(m *Marks) bool {
			_, _, ok := m.spread(places)
			return ok
		},
	}
}

// spread returns the digits that the places surely hold and the others that they
// may, and reports whether those can be distinct.
func (m *Marks) spread(places []Place) (placed, free Set, ok bool) {
	for i, p := range places {
		digits := m.At(p)
		if digits.open() {
			free |= digits
			continue
		}
		if placed&digits != 0 {
			twin := slices.IndexFunc(places[:i], func(q Place) bool { return m.At(q) == digits })
			return 0, 0, m.Blame(places[twin], p)
		}
		placed |= digits
	}
	return placed, free &^ placed, (placed | free).Len() >= len(places)
}

// Cage demands distinct digits that add up to a total, unless that is [Unknown].
func Cage(total int, places ...Place) Constraint {
	if total == Unknown {
		return Distinct(places...)
	}
	return DigitSet(func(digits Set) bool { return digits.Sum() == total }, places...)
}

// DigitSet demands distinct digits whose set is an allowed one. The formula has a
// literal for each such set, which solvers find far easier than arithmetic.
func DigitSet(allowed func(Set) bool, places ...Place) Constraint {
	post := func(m *Model) {
		values := m.Values(places...)
		m.AllDifferent(values...)
		var alphabet Set
		for _, value := range values {
			alphabet |= Range(value.Min(), value.Max())
		}
		var used []encode.Int
		for digit := range alphabet.All() {
			used = append(used, encode.Bit(m.Or(m.Are(digit, places...)...)))
		}
		var rows [][]int
		for set := range alphabet.subsets(len(places)) {
			if allowed(set) {
				rows = append(rows, set.flags(alphabet))
			}
		}
		m.Table(used, rows)
	}
	judge := func(m *Marks) bool {
		placed, free, ok := m.spread(places)
		if !ok {
			return false
		}
		for rest := range free.subsets(len(places) - placed.Len()) {
			leftOut := func(p Place) bool { return m.At(p).open() && m.At(p)&rest == 0 }
			if allowed(placed|rest) && !slices.ContainsFunc(places, leftOut) {
				return true
			}
		}
		return false
	}
	return Constraint{Places: places, Post: post, Judge: judge}
}

// Less demands that p hold a smaller digit than q.
func Less(p, q Place) Constraint {
	return Constraint{
		Places: []Place{p, q},
		Post:   func(m *Model) { m.Less(m.Value(p), m.Value(q)) },
		Judge:  func(m *Marks) bool { return m.At(p).Min() < m.At(q).Max() },
	}
}

// Visible demands that just n digits of a line be greater than all before them,
// as skyscrapers are seen from one end, unless n is [Unknown].
func Visible(n int, line ...Place) Constraint {
	if n == Unknown {
		return Constraint{}
	}
	const heights = 64 // a state is how many are seen, and the tallest of them
	look := func(_, state, height int) (int, bool) {
		if seen := state / heights; height > state%heights {
			return (seen+1)*heights + height, seen < n
		}
		return state, true
	}
	return Constraint{
		Places: line,
		Post: func(m *Model) {
			m.Automaton(m.Values(line...), 0, look, func(state int) bool { return state/heights == n })
		},
		Judge: func(m *Marks) bool {
			var sure, possible, lowest, highest int // the last two bound the tallest so far
			for _, p := range line {
				digits := m.At(p)
				if digits.Min() > highest {
					sure++
				}
				if digits.Max() > lowest {
					possible++
				}
				lowest, highest = max(lowest, digits.Min()), max(highest, digits.Max())
			}
			return sure <= n && n <= possible
		},
	}
}

// Sum demands digits that add up to a total. They may repeat.
func Sum(total int, places ...Place) Constraint {
	return WeightedSum(total, slices.Repeat([]int{1}, len(places)), places...)
}

// WeightedSum demands that the digits, each times its weight, add up to a total.
func WeightedSum(total int, weights []int, places ...Place) Constraint {
	add := func(i, sum, digit int) (int, bool) { return sum + weights[i]*digit, true }
	return Constraint{
		Places: places,
		Post:   func(m *Model) { m.Automaton(m.Values(places...), 0, add, func(sum int) bool { return sum == total }) },
		Judge: func(m *Marks) bool {
			least, most := 0, 0
			for i, p := range places {
				low, high := weights[i]*m.At(p).Min(), weights[i]*m.At(p).Max()
				least, most = least+min(low, high), most+max(low, high)
			}
			return least <= total && total <= most
		},
	}
}
