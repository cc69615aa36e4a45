package encode

import (
	"math"

	"github.com/cluesat/cluesat/sat"
)

// Total returns the sum of xs.
func Total(xs ...Int) sat.Sum {
	var sum sat.Sum
	for _, x := range xs {
		addMultiple(&sum, 1, x)
	}
	return sum
}

// Weighted returns the sum of each integer times its weight.
func (b *Builder) Weighted(weights []int, xs ...Int) sat.Sum {
	if len(weights) != len(xs) {
		b.Failf("a sum has %d weights for %d integers", len(weights), len(xs))
	}
	var sum sat.Sum
	for i, x := range xs {
		addMultiple(&sum, weights[i], x)
	}
	return sum
}

// Digits returns the number that xs spell in a base, the leading digit first.
func (b *Builder) Digits(base int, xs ...Int) sat.Sum {
	if math.Pow(math.Abs(float64(base)), float64(len(xs)-1)) > sat.MaxWeight {
		b.Failf("a number of %d digits in base %d may exceed 2^60", len(xs), base)
	}
	weights := make([]int, len(xs))
	for i, weight := len(xs)-1, 1; i >= 0; i, weight = i-1, weight*base {
		weights[i] = weight
	}
	return b.Weighted(weights, xs...)
}

// addMultiple differs from [sat.Sum.Plus] in growing sum in place.
func addMultiple(sum *sat.Sum, factor int, x Int) {
	whole := sat.Sum{Base: sum.Base}.Plus(x.Sum().Times(factor))
	sum.Base, sum.Terms = whole.Base, append(sum.Terms, whole.Terms...)
}

// SumLessEq requires that s ≤ t.
func (b *Builder) SumLessEq(s, t sat.Sum) { b.AtMost(s.Plus(t.Times(-1)), 0) }

// SumEqual requires that s = t.
func (b *Builder) SumEqual(s, t sat.Sum) { b.Exactly(s.Plus(t.Times(-1)), 0) }

// IntOf returns an integer that equals sum.
func (b *Builder) IntOf(sum sat.Sum) Int {
	defer b.resume(b.suspend())
	b.checkWeight(sum)
	x := b.Int(sum.Normal().Range())
	b.SumEqual(x.Sum(), sum)
	return x
}

// IsBetween returns a literal that is true exactly when least ≤ sum ≤ most;
// math.MinInt and math.MaxInt leave a side open.
func (b *Builder) IsBetween(sum sat.Sum, least, most int) sat.Lit {
	b.checkWeight(sum)
	if least == math.MinInt {
		return b.isAtMost(sum, most)
	}
	return b.And(-b.isAtMost(sum, least-1), b.isAtMost(sum, most))
}

func (b *Builder) isAtMost(sum sat.Sum, k int) sat.Lit {
	if low, high := sum.Range(); k < low || high <= k {
		return sat.Bool(high <= k)
	}
	defer b.resume(b.suspend())
	holds := b.Bool()
	b.BetweenIf(holds, sum, math.MinInt, k)
	b.BetweenIf(-holds, sum, k+1, math.MaxInt)
	return holds
}
