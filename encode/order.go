package encode

// The order representation of an integer (Crawford and Baker 1994; Tamura and
// others 2009): for d values, d-1 variables that say x ≥ v, chained by d-2
// clauses. A literal for x = v comes on first use, as one gate. Unit propagation
// keeps the bounds exact.

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

type order struct {
	b      *Builder
	steps  []sat.Lit // by v, whether x ≥ v: from True to False
	values []sat.Lit // by v, whether x = v, or 0 until that is asked
}

func (b *Builder) orderInt(least, most int) Int {
	defer b.resume(b.suspend())
	switch most - least {
	case 0:
		return Const(least)
	case 1:
		return Bit(b.Bool()).Plus(least)
	}
	steps := b.Bools(most - least)
	for i := 1; i < len(steps); i++ {
		b.Implies(steps[i], steps[i-1])
	}
	return Int{least, most - least, &order{b: b, steps: slices.Concat([]sat.Lit{sat.True}, steps, []sat.Lit{sat.False})}}
}

func (x *order) is(v int) sat.Lit {
	if x.values == nil {
		x.values = make([]sat.Lit, len(x.steps)-1)
	}
	if x.values[v] == 0 {
		x.values[v] = x.b.And(x.steps[v], -x.steps[v+1])
	}
	return x.values[v]
}

func (x *order) atLeast(v int) sat.Lit { return x.steps[v] }

func (x *order) terms() []sat.Term { return sat.Tally(x.steps[1 : len(x.steps)-1]...).Terms }
