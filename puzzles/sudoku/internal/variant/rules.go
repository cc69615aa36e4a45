package variant

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
)

// constraint returns what a clue demands of one of its scopes, both for the
// model and for the check. The native search has its own statement of each.
func (v *Variant) constraint(c Clue, cells []int) grid.Constraint {
	at, n := v.places(cells), c.Number()
	switch c.Kind {
	case Cage:
		if len(c.Numbers) == 0 {
			return grid.Distinct(at...)
		}
		return grid.Cage(n, at...)
	case Renban:
		return grid.DigitSet(func(s grid.Set) bool { return s == grid.Range(s.Min(), s.Max()) }, at...)
	case Nabner:
		return nabner(at)
	case Quadruple:
		return quadruple(c.Numbers, at)

	case Candidates:
		return oneOf(at[0], func(digit int) bool { return slices.Contains(c.Numbers, digit) })
	case Odd:
		return oneOf(at[0], func(digit int) bool { return digit%2 == 1 })
	case Even:
		return oneOf(at[0], func(digit int) bool { return digit%2 == 0 })

	case Thermometer, Minimum, Maximum:
		return grid.Less(at[0], at[1])
	case SlowThermometer:
		return notMore(at[0], at[1])
	case Palindrome, Clone:
		return grid.WeightedSum(0, []int{1, -1}, at...)
	case Whispers:
		return apart(n, at[0], at[1])
	case Difference:
		return related(at, func(x int) []int { return []int{x - n, x + n} }, func(low, high int) bool { return high-low == n })
	case Ratio:
		return related(at, inRatio(n), func(low, high int) bool { return low*n == high })
	case Nonconsecutive:
		return nonconsecutive(at)
	case NegativeRatio:
		var each []grid.Constraint
		for _, n := range v.ratios() {
			each = append(each, unrelated(at, inRatio(n), func(low, high int) bool { return low*n == high }))
		}
		return grid.All(each...)
	case NegativeXV:
		return unrelated(at, func(x int) []int { return []int{5 - x, 10 - x} }, func(x, y int) bool { return x+y == 5 || x+y == 10 })

	case X:
		return grid.Sum(10, at...)
	case V:
		return grid.Sum(5, at...)
	case LittleKiller:
		return grid.Sum(n, at...)
	case Arrow:
		return grid.WeightedSum(0, append([]int{100, 10, 1}[maxBulb-n:], slices.Repeat([]int{-1}, len(at)-n)...), at...)
	case DoubleArrow:
		first, last, middle := ends(at)
		return equalSums([]grid.Place{first, last}, middle)
	case RegionSum:
		return v.allEqualSums(v.segments(cells))
	case Zipper:
		return v.allEqualSums(mirrored(cells))

	case Skyscraper:
		return grid.Visible(n, at...)
	case Sandwich:
		return sandwich(n, at)
	case XSum:
		return xSum(n, at)
	case Between:
		return between(at)
	case Lockout:
		return lockout(n, at)
	case Entropic:
		return alternate(at, v.third)
	case Modular:
		return alternate(at, func(digit int) int { return digit % 3 })
	case RowIndexer, ColumnIndexer, BoxIndexer:
		return indexer(slices.Index(cells, c.Cells[0]), at)
	}
	return grid.Distinct(at...)
}

// third says whether a digit is low, middle or high. There are as many low as high.
func (v *Variant) third(digit int) int {
	switch outer := (v.Side + 1) / 3; {
	case digit <= outer:
		return 0
	case digit <= v.Side-outer:
		return 1
	}
	return 2
}

func (v *Variant) allEqualSums(lists [][]int) grid.Constraint {
	var each []grid.Constraint
	last := len(lists) - 1
	for _, cells := range lists[:last] {
		each = append(each, equalSums(v.places(cells), v.places(lists[last])))
	}
	return grid.All(each...)
}

func equalSums(left, right []grid.Place) grid.Constraint {
	weights := slices.Concat(slices.Repeat([]int{1}, len(left)), slices.Repeat([]int{-1}, len(right)))
	return grid.WeightedSum(0, weights, slices.Concat(left, right)...)
}

func (v *Variant) places(cells []int) []grid.Place {
	places := make([]grid.Place, len(cells))
	for i, cell := range cells {
		places[i] = grid.Cell(cell/v.Side, cell%v.Side)
	}
	return places
}
