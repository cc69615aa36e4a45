package encode

// The totalizer (Bailleux and Boufkhad 2003): a balanced tree whose nodes count
// their leaves in unary. A node keeps only the counts that can still decide the
// bound (Büttner and Rintanen 2005), and both sides share its variables.
//
// Size: O(n log k) variables and O(nk) clauses, where k is the lesser of the
// bound and n minus the bound.
// Propagation: arc consistent.

import "github.com/cluesat/cluesat/sat"

func totalizer(w *writer, c bound) {
	excuse := w.excuse(c)
	var count func(terms []sat.Term) unary
	count = func(terms []sat.Term) unary {
		if len(terms) == 1 {
			return leaf(terms[0].Lit)
		}
		left, right := count(terms[:len(terms)/2]), count(terms[len(terms)/2:])
		return w.addUnary(c, left, right, excuse)
	}
	count(c.terms)
}

// A unary counts some of a bound's terms, by literals that say "at least j".
type unary struct {
	terms int
	up    digits // true if the count is at least j, for the upper side
	down  digits // false if it is not, for the lower side
}

// digits are consecutive literals, for each j from low to high.
type digits struct {
	low, high int
	first     sat.Lit
}

// deciding returns the counts of so many of c's terms that leave it open whether
// all of them reach target.
func (c bound) deciding(terms, target int) digits {
	return digits{low: max(1, target-(len(c.terms)-terms)), high: min(terms, target)}
}

func (d digits) len() int { return max(0, d.high-d.low+1) }

// at returns the literal for j. Only 0 and one more than the terms may lie outside d.
func (d digits) at(j int) sat.Lit {
	if j < d.low || j > d.high {
		return sat.Bool(j == 0)
	}
	return d.first + sat.Lit(j-d.low)
}

func leaf(l sat.Lit) unary { return unary{1, digits{1, 1, l}, digits{1, 1, l}} }

// addUnary returns the sum of two counts. If that covers all of c's terms, it
// needs no variables: too many takes the excuse, and too few is false.
func (w *writer) addUnary(c bound, x, y unary, excuse sat.Lit) unary {
	terms := x.terms + y.terms
	up, down := c.deciding(terms, c.most+1), c.deciding(terms, c.least)
	if terms == len(c.terms) {
		up.first, down.first = excuse, sat.True
	} else {
		unshared := min(down.len(), up.low-down.low)
		down.first = w.vars(unshared + up.len())
		up.first = down.first + sat.Lit(unshared)
	}
	for j := up.low; j <= up.high; j++ {
		for i := max(0, j-y.terms); i <= min(j, x.terms); i++ {
			w.clause(-x.up.at(i), -y.up.at(j-i), up.at(j))
		}
	}
	for j := down.low; j <= down.high; j++ {
		for i := max(1, j-y.terms); i <= min(j, x.terms+1); i++ {
			w.clause(x.down.at(i), y.down.at(j+1-i), -down.at(j))
		}
	}
	return unary{terms, up, down}
}
