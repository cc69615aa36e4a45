package encode

// The sequential counter (Sinz 2005): the count so far, in unary, at each
// position. It is a totalizer whose tree leans all to one side, and likewise
// keeps only the counts that can still decide the bound.
//
// Size: about k(n-k) variables and twice as many clauses for each side.
// Propagation: arc consistent.

func counter(w *writer, c bound) {
	excuse := w.excuse(c)
	count := leaf(c.terms[0].Lit)
	for _, t := range c.terms[1:] {
		count = w.addUnary(c, count, leaf(t.Lit), excuse)
	}
}
