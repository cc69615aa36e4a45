package encode

// A cardinality network (Asín and others 2011): Batcher's odd-even merge sort,
// true literals first, cut down to the outputs that can still decide the bound.
// A single side needs only half the clauses of each comparator.
//
// Size: O(n log² k) variables and clauses.
// Propagation: arc consistent.

import "github.com/cluesat/cluesat/sat"

type network struct {
	*writer
	bound
}

func sorter(w *writer, c bound) {
	sorted, skipped := network{w, c}.sort(w.literals(c))
	w.clause(-sorted[c.most-skipped], w.excuse(c))
	if c.least > 0 {
		w.clause(sorted[c.least-1-skipped])
	}
}

// sort overwrites lits with the part of their sorted order that matters, and
// returns that part and how many places come before it.
func (n network) sort(lits []sat.Lit) (sorted []sat.Lit, skipped int) {
	if len(lits) == 1 {
		return lits, 0
	}
	x, xSkipped := n.sort(lits[:len(lits)/2])
	y, ySkipped := n.sort(lits[len(lits)/2:])
	wanted := n.deciding(len(lits), n.most+1)
	if n.least > 0 {
		wanted.low = n.deciding(len(lits), n.least).low
	}
	skipped = xSkipped + ySkipped
	defer n.lits.release(n.lits.used)
	merged := n.merge(x, y, wanted.low-skipped, wanted.high-skipped)
	return append(lits[:0], merged[wanted.low-1-skipped:wanted.high-skipped]...), wanted.low - 1
}

// merge merges two sorted lists, but fills in only the places from low to high,
// which count from 1.
func (n network) merge(x, y []sat.Lit, low, high int) []sat.Lit {
	switch {
	case len(x) == 0:
		return y
	case len(y) == 0:
		return x
	}
	merged := n.lits.take(len(x) + len(y))
	if len(merged) == 2 {
		for j := max(low, 1); j <= min(high, 2); j++ {
			merged[j-1] = n.compare(x[0], y[0], j == 1)
		}
		return merged
	}
	mark := n.lits.used
	odd := n.merge(n.alternate(x), n.alternate(y), low/2+1, high/2+1)
	even := n.merge(n.alternate(x[1:]), n.alternate(y[1:]), low/2, high/2)
	for j := max(low, 1); j <= min(high, len(merged)); j++ {
		switch i := j / 2; {
		case i == 0 || i > len(even):
			merged[j-1] = odd[i]
		case i == len(odd):
			merged[j-1] = even[i-1]
		default:
			merged[j-1] = n.compare(odd[i], even[i-1], j%2 == 0)
		}
	}
	n.lits.release(mark)
	return merged
}

// alternate returns every other literal, starting with the first.
func (n network) alternate(lits []sat.Lit) []sat.Lit {
	half := n.lits.take((len(lits) + 1) / 2)
	for i := range half {
		half[i] = lits[2*i]
	}
	return half
}

// compare returns one output of a comparator: p or q if larger, else p and q.
func (n network) compare(p, q sat.Lit, larger bool) sat.Lit {
	out := n.vars(1)
	if larger {
		n.clause(-p, out)
		n.clause(-q, out)
	} else {
		n.clause(-p, -q, out)
	}
	switch {
	case n.least == 0:
	case larger:
		n.clause(p, q, -out)
	default:
		n.clause(p, -out)
		n.clause(q, -out)
	}
	return out
}
