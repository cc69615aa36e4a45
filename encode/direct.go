package encode

// The direct representation of an integer (de Kleer 1989): a variable for each
// of its d values, exactly one of which is true. The literals for x ≥ v come on
// first use, with d variables and 4d clauses (Ansótegui and Manyà 2004). Unit
// propagation then carries every lost value and every bound between the two.

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

type direct struct {
	b      *Builder
	values []sat.Lit // by v, whether x = v
	steps  []sat.Lit // by v, whether x ≥ v
}

// OneOf requires that exactly one of lits be true, and returns the Int that is
// least+i when that one is lits[i].
func (b *Builder) OneOf(least int, lits []sat.Lit) Int {
	b.ExactlyOne(lits...)
	if len(lits) <= 1 {
		return Const(least)
	}
	if b.guard != sat.True { // the Int must have a value even when the guard is off
		x := b.directInt(least, least+len(lits)-1)
		for i, l := range lits {
			b.Equiv(l, x.Is(least+i))
		}
		return x
	}
	return Int{least, len(lits) - 1, &direct{b: b, values: slices.Clone(lits)}}
}

func (b *Builder) directInt(least, most int) Int {
	defer b.resume(b.suspend())
	if most-least <= 1 {
		return b.orderInt(least, most)
	}
	return b.OneOf(least, b.Bools(most-least+1))
}

func (x *direct) is(v int) sat.Lit { return x.values[v] }

func (x *direct) atLeast(v int) sat.Lit {
	last := len(x.values) - 1
	switch {
	case v == 1:
		return -x.values[0]
	case v == last:
		return x.values[last]
	case x.steps == nil:
		defer x.b.resume(x.b.suspend())
		x.steps = slices.Concat([]sat.Lit{sat.True, -x.values[0]}, x.b.Bools(last-2), x.values[last:])
		for v := 1; v < last; v++ {
			x.b.Implies(x.steps[v+1], x.steps[v])
			x.b.Implies(x.values[v], x.steps[v])
			x.b.Implies(x.values[v], -x.steps[v+1])
			x.b.Clause(-x.steps[v], x.steps[v+1], x.values[v])
		}
	}
	return x.steps[v]
}

func (x *direct) terms() []sat.Term {
	terms := make([]sat.Term, len(x.values)-1)
	for i, l := range x.values[1:] {
		terms[i] = sat.Term{Weight: i + 1, Lit: l}
	}
	return terms
}

// byValue reports whether x is direct, or would become so if asked for a value.
func (x Int) byValue() bool {
	switch x.representation().(type) {
	case *direct, *adaptive:
		return !x.wide()
	}
	return false
}
