package encode

// The product encoding of "at most one" (Chen 2010): the literals lie on a grid,
// of which at most one row and one column are in use.
//
// Size: about 2√n variables, and 2n clauses beside those for rows and columns.
// Propagation: arc consistent.

import (
	"math"

	"github.com/cluesat/cluesat/sat"
)

func product(w *writer, lits []sat.Lit, excuse sat.Lit) {
	const maxPairwise = 20 // up to here, another grid costs more than it saves
	width := int(math.Ceil(math.Sqrt(float64(len(lits)))))
	side := func(n int) sat.Lit {
		first, lines := w.vars(n), w.lits.take(n)
		for i := range lines {
			lines[i] = first + sat.Lit(i)
		}
		if n <= maxPairwise {
			pairwise(w, lines, excuse)
		} else {
			product(w, lines, excuse)
		}
		return first
	}
	rows, columns := side((len(lits)+width-1)/width), side(width)
	for i, l := range lits {
		w.clause(-l, rows+sat.Lit(i/width))
		w.clause(-l, columns+sat.Lit(i%width))
	}
}
