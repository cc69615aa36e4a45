package encode

// The element constraint (Van Hentenryck and Carillon 1988): an equality under
// each value of the index. Where the result has a literal for each value, that
// also needs an index that can give it, so for a list of constants unit
// propagation removes every impossible value of both.

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// Element returns xs[index], and requires that index lie within xs, counting
// from 0. [Consts] makes a list of constants.
func (b *Builder) Element(index Int, xs []Int) Int {
	first, last := max(index.Min(), 0), min(index.Max(), len(xs)-1)
	if first > last {
		b.Clause()
		return Const(0)
	}
	least, most := xs[first].Min(), xs[first].Max()
	places := make([]sat.Lit, 0, last+1-first)
	for i := first; i <= last; i++ {
		least, most = min(least, xs[i].Min()), max(most, xs[i].Max())
		places = append(places, index.Is(i))
	}
	b.Clause(places...)
	xs = xs[first : last+1]

	defer b.resume(b.suspend())
	if len(xs) <= index.span { // a value for when the index is astray and its group is off
		places[0] = -b.Or(places[1:]...)
	}
	z := b.Int(least, most)
	if z.byValue() && !slices.ContainsFunc(xs, Int.isTime) {
		sources := make([][]sat.Lit, z.span+1)
		for i, x := range xs {
			for v := range x.values() {
				sources[v-least] = append(sources[v-least], places[i])
			}
		}
		for v := range z.values() {
			b.Clause(append(sources[v-least], -z.Is(v))...)
		}
	}
	for i, x := range xs {
		b.equalIf(places[i], z, x)
	}
	return z
}
