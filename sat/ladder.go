package sat

import "slices"

// ladder returns the literals of an objective that is a number in unary, in the
// order in which they turn true as it grows. It reports false for any other.
func (f *Formula) ladder(objective Sum) (rungs []Lit, ok bool) {
	place := make(map[Lit]int)
	for i, t := range objective.Normal().Terms {
		if t.Weight != 1 {
			return nil, false
		}
		rungs, place[t.Lit] = append(rungs, t.Lit), i
	}
	// These hold each i for which rung i+1 implies rung i, and the converse.
	down, up := make(map[int]bool), make(map[int]bool)
	note := func(p, q Lit) {
		from, isRung := place[-p]
		to, isToo := place[q]
		switch {
		case isRung && isToo && from == to+1:
			down[to] = true
		case isRung && isToo && to == from+1:
			up[from] = true
		}
	}
	for clause := range f.Clauses() {
		if len(clause) == 2 {
			note(clause[0], clause[1])
			note(clause[1], clause[0])
		}
	}
	if len(down) >= len(rungs)-1 {
		return rungs, true
	}
	slices.Reverse(rungs)
	return rungs, len(up) == len(rungs)-1
}
