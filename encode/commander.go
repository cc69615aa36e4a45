package encode

// The commander encoding of "at most one" (Klieber and Kwon 2007): at most one
// in each squad of three, and at most one of the variables that command them.
//
// Size: about n/2 variables and 3n clauses.
// Propagation: arc consistent.

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

func commander(w *writer, lits []sat.Lit, excuse sat.Lit) {
	const squadSize = 3
	for len(lits) > squadSize+1 {
		commanders := lits[:0] // each takes the place of a literal that is done with
		for squad := range slices.Chunk(lits, squadSize) {
			head := squad[0]
			if len(squad) > 1 {
				head = w.vars(1)
				pairwise(w, squad, excuse)
				for _, l := range squad {
					w.clause(-l, head)
				}
			}
			commanders = append(commanders, head)
		}
		lits = commanders
	}
	pairwise(w, lits, excuse)
}
