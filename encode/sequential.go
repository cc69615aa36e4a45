package encode

// The sequential encoding of "at most one" (Sinz 2005): a variable at each
// position says that a true literal has been seen.
//
// Size: n-2 variables and 3n-5 clauses.
// Propagation: arc consistent.

import "github.com/cluesat/cluesat/sat"

func sequential(w *writer, lits []sat.Lit, excuse sat.Lit) {
	seen, last := lits[0], len(lits)-1
	for _, l := range lits[1:last] {
		next := w.vars(1)
		w.clause(-seen, -l, excuse)
		w.clause(-seen, next)
		w.clause(-l, next)
		seen = next
	}
	w.clause(-seen, -lits[last], excuse)
}
