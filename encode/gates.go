package encode

// Logic gates, after Tseitin (1968). A gate of n inputs takes at most one
// variable and n+1 clauses, Xor four and IfThenElse six. Its literal is
// equivalent to its function, and unit propagation is complete on each gate.

import "github.com/cluesat/cluesat/sat"

// Implies requires that q be true if p is.
func (b *Builder) Implies(p, q sat.Lit) { b.Clause(-p, q) }

// Equiv requires that p and q be both true or both false.
func (b *Builder) Equiv(p, q sat.Lit) {
	b.Implies(p, q)
	b.Implies(q, p)
}

// And returns a literal that is true exactly when all of lits are.
func (b *Builder) And(lits ...sat.Lit) sat.Lit { return -b.anyOf(lits, -1) }

// Or returns a literal that is true exactly when one of lits is.
func (b *Builder) Or(lits ...sat.Lit) sat.Lit { return b.anyOf(lits, 1) }

// anyOf returns the disjunction of lits, or of their negations if sign is -1.
func (b *Builder) anyOf(lits []sat.Lit, sign sat.Lit) sat.Lit {
	defer b.resume(b.suspend())
	open := make([]sat.Lit, 0, 16)
	for _, l := range lits {
		l *= sign
		switch {
		case l == sat.True, len(open) > 0 && l == -open[0]:
			return sat.True
		case l == sat.False, len(open) > 0 && l == open[0]:
		default:
			open = append(open, l)
		}
	}
	switch len(open) {
	case 0:
		return sat.False
	case 1:
		return open[0]
	}
	// The variable stands for the gate that was asked for, so that a solver's
	// first guess of false means the same for every gate.
	out := sign * b.Bool()
	for _, l := range open {
		b.Implies(l, out)
	}
	b.Clause(append(open, -out)...)
	return out
}

// Xor returns a literal that is true exactly when p and q differ.
func (b *Builder) Xor(p, q sat.Lit) sat.Lit { return b.IfThenElse(p, -q, q) }

// Iff returns a literal that is true exactly when p and q agree.
func (b *Builder) Iff(p, q sat.Lit) sat.Lit { return b.IfThenElse(p, q, -q) }

// IfThenElse returns a literal that equals then if cond is true, and otherwise
// if it is false.
func (b *Builder) IfThenElse(cond, then, otherwise sat.Lit) sat.Lit {
	defer b.resume(b.suspend())
	switch {
	case cond == sat.True, then == otherwise:
		return then
	case cond == sat.False:
		return otherwise
	case then == sat.True, then == cond:
		return b.Or(cond, otherwise)
	case then == sat.False, then == -cond:
		return b.And(-cond, otherwise)
	case otherwise == sat.True, otherwise == -cond:
		return b.Or(-cond, then)
	case otherwise == sat.False, otherwise == cond:
		return b.And(cond, then)
	}
	out := b.Bool()
	b.Clause(-cond, -then, out)
	b.Clause(-cond, then, -out)
	b.Clause(cond, -otherwise, out)
	b.Clause(cond, otherwise, -out)
	if then != -otherwise {
		b.Clause(-then, -otherwise, out)
		b.Clause(then, otherwise, -out)
	}
	return out
}
