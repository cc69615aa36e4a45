package gophersat

import "slices"

// findGate looks for clauses that define pivot or its negation as a conjunction.
// It moves them to the front of their lists, and returns how many are in each.
func (p *simplifier) findGate(pivot lit, positive, negative []ref) (inPositive, inNegative int) {
	if inputs := p.findAnd(pivot, positive, negative); inputs > 0 {
		return 1, inputs
	}
	if inputs := p.findAnd(pivot.not(), negative, positive); inputs > 0 {
		return inputs, 1
	}
	return 0, 0
}

// findAnd looks for a clause (output ∨ ¬a ∨ ¬b …) among those with output, and for
// (¬output ∨ a), (¬output ∨ b) … among those against. It returns the number of inputs.
func (p *simplifier) findAnd(output lit, with, against []ref) int {
	p.effort.Spend(len(with) + len(against))
	implied := p.scratch[:0]
	for _, c := range against {
		if lits := p.litsOf(c); len(lits) == 2 {
			implied = append(implied, lits[0]^lits[1]^output.not())
		}
	}
	p.scratch = implied
	if len(implied) == 0 {
		return 0
	}
	p.markSigns(implied)
	found := slices.IndexFunc(with, func(c ref) bool {
		return !slices.ContainsFunc(p.litsOf(c), func(l lit) bool { return l != output && p.agreement(l) >= 0 })
	})
	p.unmark(implied)
	if found < 0 {
		return 0
	}
	with[0], with[found] = with[found], with[0]
	inputs := 0
	for i, c := range against {
		lits := p.litsOf(c)
		if len(lits) == 2 && slices.Contains(p.litsOf(with[0]), (lits[0]^lits[1]^output.not()).not()) {
			against[inputs], against[i] = against[i], against[inputs]
			inputs++
		}
	}
	return inputs
}
