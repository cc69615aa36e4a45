package gophersat

import (
	"context"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/sat"
)

// assume replaces the assumptions, and keeps the levels of those that the old and
// the new start with. It reports false if there is no need to search.
func (s *search) assume(assumptions []sat.Lit) bool {
	if s.listing.backtracks() {
		return s.err == nil
	}
	s.core = s.core[:0]
	if s.failedProbe > 0 {
		s.backjump(s.failedProbe - 1)
		s.failedProbe = 0
	}
	if !s.accepts(assumptions) {
		return false
	}
	if slices.Contains(assumptions, sat.False) {
		s.core = append(s.core, sat.False)
		return false
	}
	s.freeze(assumptions...)
	lits := s.scratch[:0]
	for _, l := range assumptions {
		if l != sat.True {
			lits = append(lits, internal(l))
		}
	}
	shared := 0
	for shared < min(len(lits), len(s.assumed)) && lits[shared] == s.assumed[shared] {
		shared++
	}
	if shared < max(len(lits), len(s.assumed)) {
		s.backjump(root + shared)
	}
	s.assumed, s.scratch = lits, s.assumed
	return true
}

// decideAssumption takes the next assumption. If that is false already, it finds
// the core and reports false.
func (s *search) decideAssumption() bool {
	l := s.assumed[len(s.decisionAt)]
	if s.isFalse(l) {
		s.findCore([]lit{l})
		s.core = append(s.core, l.external())
		return false
	}
	s.decide(l)
	return true
}

// findCore traces false literals back to the assumptions that made them so.
func (s *search) findCore(falsified []lit) {
	s.marked = s.marked[:0]
	visit := func(lits []lit) {
		for _, l := range lits {
			if s.marks[l.variable()] == unmarked && s.levelOf(l) > root {
				s.setMark(l, seen)
			}
		}
	}
	visit(falsified)
	for i := 0; i < len(s.marked); i++ {
		if l := s.marked[i]; s.reason[l.variable()] == nil {
			s.core = append(s.core, l.not().external())
		} else {
			visit(s.antecedents(l))
		}
	}
	s.unmark(s.marked)
}

func (s *search) Core() []sat.Lit { return s.core }

func (s *search) Chain() []sat.Lit {
	var chain []sat.Lit
	for _, l := range s.marked {
		if s.reason[l.variable()] != nil {
			chain = append(chain, l.not().external())
		}
	}
	return chain
}

func (s *search) Probe(ctx context.Context, assumptions ...sat.Lit) (consistent bool, err error) {
	if !s.assume(assumptions) {
		return false, s.err
	}
	ctx = budget.Punctual(ctx)
	s.restoreAll()
	s.backjump(s.assumedLevel())
	for steps := 0; !s.refuted; steps++ {
		if steps%16 == 0 && ctx.Err() != nil {
			return false, ctx.Err()
		}
		conflict := s.deduce()
		switch {
		case s.refuted:
		case conflict != nil && s.level() == root:
			s.refuted = true
		case conflict != nil:
			s.findCore(conflict)
			s.failedProbe = s.level()
			return false, nil
		case s.level() == s.assumedLevel():
			return true, nil
		case !s.decideAssumption():
			return false, nil
		}
	}
	return false, s.err
}
