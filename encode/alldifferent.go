package encode

// All-different, as one "at most one" for each value (Gent and Nightingale
// 2004). When there are no values to spare, each must also be taken. Unit
// propagation strikes a taken value from the other integers, and in the second
// case gives a value to the only integer that can still take it.

import (
	"maps"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// AllDifferent requires that no two of xs be equal.
func (b *Builder) AllDifferent(xs ...Int) {
	if slices.ContainsFunc(xs, Int.wide) {
		for i, x := range xs {
			for _, y := range xs[:i] {
				b.NotEqual(x, y)
			}
		}
		return
	}
	takers := map[int][]sat.Lit{}
	size := 0
	for _, x := range xs {
		size += x.span + 1
		b.Afford(size)
		for v := range x.values() {
			b.step()
			takers[v] = append(takers[v], x.Is(v))
		}
	}
	var taken []sat.Lit
	for _, v := range slices.Sorted(maps.Keys(takers)) {
		if len(takers) == len(xs) {
			b.ExactlyOne(takers[v]...)
			continue
		}
		b.AtMostOne(takers[v]...)
		if len(takers) < len(xs) {
			taken = append(taken, b.Or(takers[v]...))
		}
	}
	if len(takers) < len(xs) {
		// Solvers take exponential time to find this count for themselves.
		b.AtLeast(sat.Tally(taken...), len(xs))
	}
}
