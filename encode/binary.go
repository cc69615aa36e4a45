package encode

// The binary representation of an integer (Iwama and Miyazaki 1994): log d
// variables for d values, and at most log d clauses to keep them in range. A
// literal for x = v or x ≥ v comes on first use, from at most log d gates. Unit
// propagation is sure to settle such a literal only once all the bits are known.

import (
	"math/bits"

	"github.com/cluesat/cluesat/sat"
)

type binary struct {
	b      *Builder
	bits   []sat.Lit // the lowest first
	values map[int]sat.Lit
	steps  map[int]sat.Lit
}

func (b *Builder) binaryInt(least, most int) Int {
	defer b.resume(b.suspend())
	span := most - least
	if span <= 1 {
		return b.orderInt(least, most)
	}
	x := &binary{b, b.Bools(bits.Len(uint(span))), map[int]sat.Lit{}, map[int]sat.Lit{}}
	bitsAtMost(x.bits, span, b.Clause)
	return Int{least, span, x}
}

// bitsAtMost posts clauses that keep a binary number from exceeding k: where k
// has a 0, the number may have a 1 only if it lacks one of k's higher 1s.
func bitsAtMost(number []sat.Lit, k int, clause func(...sat.Lit)) {
	var higher []sat.Lit
	for i := len(number) - 1; i >= 0; i-- {
		if k>>i&1 == 1 {
			higher = append(higher, -number[i])
		} else {
			clause(append(higher, -number[i])...)
		}
	}
}

func (x *binary) is(v int) sat.Lit {
	if x.values[v] == 0 {
		pattern := sat.Negate(x.bits)
		for i, bit := range x.bits {
			if v>>i&1 == 1 {
				pattern[i] = bit
			}
		}
		x.values[v] = x.b.And(pattern...)
	}
	return x.values[v]
}

func (x *binary) atLeast(v int) sat.Lit {
	if x.steps[v] == 0 {
		enough := sat.True // whether the bits so far are at least those of v
		for i, bit := range x.bits {
			if v>>i&1 == 1 {
				enough = x.b.And(bit, enough)
			} else {
				enough = x.b.Or(bit, enough)
			}
		}
		x.steps[v] = enough
	}
	return x.steps[v]
}

func (x *binary) terms() []sat.Term {
	terms := make([]sat.Term, len(x.bits))
	for i, bit := range x.bits {
		terms[i] = sat.Term{Weight: 1 << i, Lit: bit}
	}
	return terms
}

// wide reports whether x is too large to handle one value at a time.
func (x Int) wide() bool {
	switch rep := x.representation().(type) {
	case *direct, *order:
		return false
	case mirror:
		return rep.image.wide()
	}
	return x.span >= maxUnary
}
