package encode

// The pairwise encoding of "at most one" (folklore): a clause against each pair.
//
// Size: no variables and n(n-1)/2 clauses.
// Propagation: arc consistent.

import "github.com/cluesat/cluesat/sat"

func pairwise(w *writer, lits []sat.Lit, excuse sat.Lit) {
	w.foresee(len(lits) * (len(lits) - 1))
	for i, l := range lits {
		for _, earlier := range lits[:i] {
			w.clause(-earlier, -l, excuse)
		}
	}
}
