package encode

// Sums of integers in unary, after Bailleux and Boufkhad (2003): adding ranges
// of c and d values takes c+d variables and 2cd clauses, and unit propagation
// keeps all three bounds exact. Wide binary integers are added by a
// pseudo-Boolean constraint instead.

import (
	"math"

	"github.com/cluesat/cluesat/sat"
)

// Count returns how many of lits are true. It takes about n² clauses; to bound
// a count, [Builder.Between] is cheaper.
func (b *Builder) Count(lits ...sat.Lit) Int { return b.CountUpTo(len(lits), lits...) }

// CountUpTo returns how many of lits are true, or limit if that is less.
func (b *Builder) CountUpTo(limit int, lits ...sat.Lit) Int {
	switch {
	case len(lits) == 0 || limit <= 0:
		return Const(min(limit, 0))
	case len(lits) == 1:
		return Bit(lits[0])
	}
	half := len(lits) / 2
	return b.AddUpTo(limit, b.CountUpTo(limit, lits[:half]...), b.CountUpTo(limit, lits[half:]...))
}

// Add returns x+y.
func (b *Builder) Add(x, y Int) Int { return b.AddUpTo(math.MaxInt, x, y) }

// AddUpTo returns x+y, or limit if that is less.
func (b *Builder) AddUpTo(limit int, x, y Int) Int {
	defer b.resume(b.suspend())
	if min(x.Min(), y.Min()) < -maxInt || max(x.Max(), y.Max()) > maxInt {
		b.Failf("cannot add integers beyond ±%d", maxInt)
	}
	least, most := x.Min()+y.Min(), x.Max()+y.Max()
	switch {
	case limit <= least:
		return Const(limit)
	case x.span == 0 && most <= limit:
		return y.Plus(x.least)
	case y.span == 0 && most <= limit:
		return x.Plus(y.least)
	case x.wide() || y.wide():
		return b.addWide(limit, x, y)
	}
	sum := b.orderInt(least, min(most, limit))
	for i := range min(x.span, sum.span) + 1 {
		for j := range min(y.span, sum.span-i) + 1 {
			u, v := x.least+i, y.least+j
			b.Clause(-x.AtLeast(u), -y.AtLeast(v), sum.AtLeast(u+v))
			b.Clause(-x.AtMost(u), -y.AtMost(v), sum.AtMost(u+v))
		}
	}
	return sum
}

func (b *Builder) addWide(limit int, x, y Int) Int {
	sum := b.binaryInt(x.Min()+y.Min(), x.Max()+y.Max())
	b.Exactly(x.Sum().Plus(y.Sum(), sum.Sum().Times(-1)), 0)
	if sum.Max() <= limit {
		return sum
	}
	capped := b.binaryInt(sum.Min(), limit)
	b.Implies(sum.AtLeast(limit), capped.Is(limit))
	b.equalIf(-sum.AtLeast(limit), capped, sum)
	return capped
}
