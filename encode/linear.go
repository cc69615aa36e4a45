package encode

import (
	"math"

	"github.com/cluesat/cluesat/sat"
)

// AtMostOne requires that no two of the literals be true.
func (b *Builder) AtMostOne(lits ...sat.Lit) { b.AtMost(sat.Tally(lits...), 1) }

// ExactlyOne requires that one of the literals be true, and no other.
func (b *Builder) ExactlyOne(lits ...sat.Lit) { b.Exactly(sat.Tally(lits...), 1) }

// AtLeast requires that sum ≥ k.
func (b *Builder) AtLeast(sum sat.Sum, k int) { b.Between(sum, k, math.MaxInt) }

// AtMost requires that sum ≤ k.
func (b *Builder) AtMost(sum sat.Sum, k int) { b.Between(sum, math.MinInt, k) }

// Exactly requires that sum = k.
func (b *Builder) Exactly(sum sat.Sum, k int) { b.Between(sum, k, k) }

// BetweenIf requires that least ≤ sum ≤ most if cond is true; math.MinInt and
// math.MaxInt leave a side open.
func (b *Builder) BetweenIf(cond sat.Lit, sum sat.Sum, least, most int) {
	if cond == sat.True {
		b.Between(sum, least, most)
		return
	}
	b.checkWeight(sum)
	sum = sum.Normal()
	low, high := sum.Range()
	if max(least, low) > min(most, high) {
		b.Clause(-cond)
		return
	}
	// When cond is false, one more term makes up the largest possible difference.
	excuse := func(weight int) sat.Sum {
		return sum.Plus(sat.Sum{Terms: []sat.Term{{Weight: weight, Lit: -cond}}})
	}
	if least > low {
		b.AtLeast(excuse(least-low), least)
	}
	if most < high {
		b.AtMost(excuse(most-high), most)
	}
}

// checkWeight makes the build fail if arithmetic on sum could overflow.
func (b *Builder) checkWeight(sum sat.Sum) { b.Between(sum, math.MinInt, math.MaxInt) }
