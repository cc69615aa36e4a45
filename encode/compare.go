package encode

// Comparisons of integers, after Tamura and others (2009): a clause or two for
// each value that the ranges share. For direct and order integers unit
// propagation keeps the bounds exact. Wide binary integers are compared by a
// pseudo-Boolean constraint instead.

import (
	"math"

	"github.com/cluesat/cluesat/sat"
)

// LessEq requires that x ≤ y. For an offset, pass x.Plus(k).
func (b *Builder) LessEq(x, y Int) { b.lessEqIf(sat.True, x, y) }

// Less requires that x < y.
func (b *Builder) Less(x, y Int) {
	if x.span == 0 {
		b.Clause(b.IsLess(x, y)) // a constant may be too large to add 1 to
	} else {
		b.LessEq(x.Plus(1), y)
	}
}

// Equal requires that x = y.
func (b *Builder) Equal(x, y Int) { b.equalIf(sat.True, x, y) }

// NotEqual requires that x ≠ y.
func (b *Builder) NotEqual(x, y Int) {
	b.notEqualIf(sat.True, x, y)
	b.noteUnequal(x, y)
}

// IsLessEq returns a literal that is true exactly when x ≤ y.
func (b *Builder) IsLessEq(x, y Int) sat.Lit {
	defer b.resume(b.suspend())
	switch {
	case x.Max() <= y.Min() || y.Max() < x.Min():
		return sat.Bool(x.Max() <= y.Min())
	case x.span == 0:
		return y.AtLeast(x.least)
	case y.span == 0:
		return x.AtMost(y.least)
	}
	holds := b.Bool()
	b.lessEqIf(holds, x, y)
	b.lessEqIf(-holds, y.Plus(1), x)
	return holds
}

// IsLess returns a literal that is true exactly when x < y.
func (b *Builder) IsLess(x, y Int) sat.Lit { return -b.IsLessEq(y, x) }

// IsEqual returns a literal that is true exactly when x = y, and so false
// exactly when x ≠ y.
func (b *Builder) IsEqual(x, y Int) sat.Lit {
	defer b.resume(b.suspend())
	switch {
	case x.Max() < y.Min() || y.Max() < x.Min():
		return sat.False
	case x.span == 0:
		return y.Is(x.least)
	case y.span == 0:
		return x.Is(y.least)
	}
	holds := b.Bool()
	b.equalIf(holds, x, y)
	b.notEqualIf(-holds, x, y)
	return holds
}

func (b *Builder) lessEqIf(cond sat.Lit, x, y Int) {
	switch {
	case x.span == 0 || y.span == 0 || x.Max() <= y.Min() || y.Max() < x.Min():
		b.Implies(cond, b.IsLessEq(x, y))
	case b.areTimes(x, y):
		b.precedeIf(cond, x, y)
	case x.wide() || y.wide():
		b.BetweenIf(cond, x.Sum().Plus(y.Sum().Times(-1)), math.MinInt, 0)
	default:
		for v := max(x.Min(), y.Min()+1); v <= min(x.Max(), y.Max()+1); v++ {
			b.Clause(-cond, -x.AtLeast(v), y.AtLeast(v))
		}
	}
}

func (b *Builder) equalIf(cond sat.Lit, x, y Int) {
	switch {
	case x.span == 0 || y.span == 0:
		b.Implies(cond, b.IsEqual(x, y))
	case x.byValue() && y.byValue():
		for _, pair := range [][2]Int{{x, y}, {y, x}} {
			for v := range pair[0].values() {
				b.Clause(-cond, -pair[0].Is(v), pair[1].Is(v))
			}
		}
	default:
		b.lessEqIf(cond, x, y)
		b.lessEqIf(cond, y, x)
	}
}

func (b *Builder) notEqualIf(cond sat.Lit, x, y Int) {
	if x.wide() && y.wide() || x.isTime() && y.isTime() {
		b.Clause(-cond, b.IsLess(x, y), b.IsLess(y, x))
		return
	}
	if y.span < x.span {
		x, y = y, x
	}
	for v := range x.values() {
		if other := y.Is(v); other != sat.False {
			b.Clause(-cond, -x.Is(v), -other)
		}
	}
}
