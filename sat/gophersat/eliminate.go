package gophersat

import "slices"

// eliminate is bounded variable elimination (Eén and Biere 2005). It replaces the
// clauses of a variable by their resolvents wherever that adds at most growth clauses.
func (p *simplifier) eliminate(growth int) {
	p.subsume()
	for !p.refuted {
		candidates := p.candidates()
		if len(candidates) == 0 {
			return
		}
		for _, key := range candidates {
			if p.refuted || !p.effort.Spend(1) {
				return
			}
			p.tryEliminating(literal(int(uint32(key)), true), growth)
		}
		p.subsume()
	}
}

// candidates returns the touched variables, cheapest first, each under its cost.
func (p *simplifier) candidates() (keys []uint64) {
	const maxPairs = 4000
	for v, touched := range p.touched {
		l := literal(v, true)
		pairs := uint64(p.counts[l]) * uint64(p.counts[l.not()])
		if touched && p.standing[v] == active && pairs <= maxPairs {
			keys = append(keys, pairs<<32|uint64(v))
		}
	}
	clear(p.touched)
	slices.Sort(keys)
	return keys
}

func (p *simplifier) tryEliminating(pivot lit, growth int) {
	v := pivot.variable()
	p.touched[v] = false
	if p.binding[v] != 0 {
		return
	}
	positive, negative := p.clausesWith(pivot), p.clausesWith(pivot.not())
	if !p.resolveAll(pivot, positive, negative, len(positive)+len(negative)+growth) {
		return
	}
	for _, clauses := range [][]ref{positive, negative} {
		for _, c := range clauses {
			p.removed.add(p.litsOf(c)...)
			p.remove(c)
		}
	}
	p.retire(v)
	for lits := range p.resolvents.all {
		p.proof.add(lits...)
		p.insert(lits)
	}
	p.applyFacts()
	p.subsume()
}

// resolveAll collects the resolvents on pivot, unless they are too many or too long.
// If some of the clauses define it as a gate, only those need resolving with the rest.
func (p *simplifier) resolveAll(pivot lit, positive, negative []ref, limit int) bool {
	p.resolvents = p.resolvents[:0]
	inPositive, inNegative := p.findGate(pivot, positive, negative)
	for i, c := range positive {
		partners := negative
		switch {
		case i < inPositive:
			partners = negative[inNegative:]
		case inPositive > 0:
			partners = negative[:inNegative]
		}
		limit = p.resolveWith(pivot, p.litsOf(c), partners, limit)
		if limit < 0 {
			return false
		}
	}
	return true
}

// resolveWith returns what is left of the limit, or less than 0 to give up.
func (p *simplifier) resolveWith(pivot lit, lits []lit, partners []ref, limit int) int {
	const maxResolvent = 30
	p.effort.Spend(len(lits) + 4*len(partners))
	p.markSigns(lits)
	defer p.unmark(lits)
	for _, partner := range partners {
		start := len(p.resolvents)
		if !p.appendResolvent(pivot, lits, p.litsOf(partner)) {
			p.resolvents = p.resolvents[:start]
			continue
		}
		limit--
		if limit < 0 || len(p.resolvents)-start > maxResolvent {
			return -1
		}
	}
	return limit
}

// appendResolvent reports false for a tautology. The first clause must be marked.
func (p *simplifier) appendResolvent(pivot lit, first, second []lit) bool {
	for _, l := range second {
		switch agreement := p.agreement(l); {
		case agreement == 0:
			p.resolvents = append(p.resolvents, l)
		case agreement < 0 && l != pivot.not():
			return false
		}
	}
	for _, l := range first {
		if l != pivot {
			p.resolvents = append(p.resolvents, l)
		}
	}
	p.resolvents.add()
	return true
}
