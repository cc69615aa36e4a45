package encode

// The greatest and the least of some integers. In unary each bound of the result
// is one gate over the same bound of the others, so unit propagation keeps all the
// bounds exact. Other integers are compared with the result one by one.

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// Max returns the greatest of xs, of which there must be at least one.
func (b *Builder) Max(xs ...Int) Int {
	return b.extreme(xs, func(u, v int) int { return max(u, v) }, b.Or, func(x, z Int) (low, high Int) { return x, z })
}

// Min returns the least of xs, of which there must be at least one.
func (b *Builder) Min(xs ...Int) Int {
	return b.extreme(xs, func(u, v int) int { return min(u, v) }, b.And, func(x, z Int) (low, high Int) { return z, x })
}

// Abs returns the absolute value of x.
func (b *Builder) Abs(x Int) Int {
	switch {
	case x.Min() >= 0:
		return x
	case x.Max() <= 0:
		return x.Negated()
	}
	return b.Max(x, x.Negated(), Const(0))
}

// extreme returns the z among xs that pick prefers. It is at least some value if
// gate holds for xs being so, and rank puts it in order with any of xs.
func (b *Builder) extreme(xs []Int, pick func(u, v int) int, gate func(...sat.Lit) sat.Lit, rank func(x, z Int) (low, high Int)) Int {
	defer b.resume(b.suspend())
	if len(xs) == 0 {
		b.Failf("there is no greatest or least of no integers")
	}
	least, most := xs[0].Min(), xs[0].Max()
	for _, x := range xs {
		least, most = pick(least, x.Min()), pick(most, x.Max())
	}
	if least == most {
		return Const(least)
	}
	lits := make([]sat.Lit, len(xs))
	if slices.ContainsFunc(xs, Int.wide) || slices.ContainsFunc(xs, Int.isTime) {
		z := b.Int(least, most)
		for i, x := range xs {
			low, high := rank(x, z)
			b.LessEq(low, high)
			lits[i] = b.IsLessEq(high, low)
		}
		b.Clause(lits...)
		return z
	}
	z := b.orderInt(least, most)
	for v := least + 1; v <= most; v++ {
		for i, x := range xs {
			lits[i] = x.AtLeast(v)
		}
		b.Equiv(z.AtLeast(v), gate(lits...))
	}
	return z
}
