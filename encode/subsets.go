package encode

// The binomial encoding (folklore), extended to weights: a clause against each
// smallest set of terms that breaks the bound. It has no name of its own, since
// it suits only a handful of terms; Auto takes it when it is the cheapest.
//
// Size: no variables, and C(n, k+1) clauses for at most k of n.
// Propagation: arc consistent on each side.

import "github.com/cluesat/cluesat/sat"

func subsets(w *writer, c bound) {
	total := c.total()
	clause := w.lits.take(len(c.excuses) + len(c.terms))[:0]
	clause = append(clause, c.excuses...)
	w.forbidSubsets(clause, c.terms, -1, total, c.most)
	if c.least > 0 {
		w.forbidSubsets(clause, c.terms, 1, total, total-c.least)
	}
}

// forbidSubsets extends clause by each smallest set of terms that outweighs room.
// The terms add up to total, and sign is how they appear in the clause.
func (w *writer) forbidSubsets(clause []sat.Lit, terms []sat.Term, sign sat.Lit, total, room int) {
	if room < 0 {
		w.clause(clause...)
		return
	}
	for i := 0; total > room; i++ {
		t := terms[i]
		total -= t.Weight
		w.forbidSubsets(append(clause, sign*t.Lit), terms[i+1:], sign, total, room-t.Weight)
	}
}
