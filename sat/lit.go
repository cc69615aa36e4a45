// Package sat holds formulas over Boolean variables and the loops that put a
// solver to work on them: finding, listing, counting and minimising.
//
// Build a [Formula] directly or with package encode, pick a [Backend] from a
// subpackage, and call [Solve], [Models], [Count] or [Minimize].
package sat

import "math"

// A Lit is a variable or its negation, numbered as in DIMACS: 3 says that the
// third variable is true, and -3 that it is false.
type Lit int32

// True and False stand wherever a literal does, and are folded away.
const (
	True  Lit = math.MaxInt32
	False Lit = -True
)

// Bool returns the constant for b.
func Bool(b bool) Lit {
	if b {
		return True
	}
	return False
}

// Not returns the opposite literal.
func (l Lit) Not() Lit { return -l }

// Var returns the number of l's variable, from 1.
func (l Lit) Var() int { return int(max(l, -l)) }

// IsConst reports whether l is True or False.
func (l Lit) IsConst() bool { return l == True || l == False }

// Negate returns the opposite of each literal, in a new slice.
func Negate(lits []Lit) []Lit {
	negated := make([]Lit, len(lits))
	for i, l := range lits {
		negated[i] = -l
	}
	return negated
}

// A Model gives each variable a value: variable v is at index v-1.
type Model []bool

// Holds reports whether l is true in m.
func (m Model) Holds(l Lit) bool {
	if l.IsConst() {
		return l == True
	}
	return m[l.Var()-1] == (l > 0)
}

// Set makes l true in m. It leaves constants alone.
func (m Model) Set(l Lit) {
	if !l.IsConst() {
		m[l.Var()-1] = l > 0
	}
}

// Pick returns whichever of l and its negation is true in m.
func (m Model) Pick(l Lit) Lit {
	if m.Holds(l) {
		return l
	}
	return -l
}
