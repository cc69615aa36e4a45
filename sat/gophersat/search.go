package gophersat

import (
	"cmp"
	"context"
	"fmt"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/internal/vet"
)

// A search steps one gophersat solver through conflict-driven clause learning.
type search struct {
	engine
	arena   arena
	learned []*clause // those of more than two literals
	refuted bool

	decisionAt  []int // where each level above the root starts in the trail
	propagated  int   // how much of the trail has been propagated
	assumed     []lit // the decisions of the lowest levels
	failedProbe int   // the level at which a probe has left its conflict standing, or 0

	limits
	explanations []lit // of limits, since the last propagation

	analysis
	hooked
	retirement
	literals int // in all the clauses but the learned

	ordering
	phases         []phase // by variable
	listing        listing
	restarts       restarts
	rephasing      rephasing
	reduction      reduction
	lookahead      lookahead
	simplification simplification

	conflicts    int
	propagations int
	maintained   int // the number of conflicts when maintain last had nothing to do
	limit        int // the number of conflicts at which to stop, if positive
	meter        *Meter
	proof        proof

	model   sat.Model
	core    []sat.Lit
	err     error
	scratch []lit
}

func (s *search) Solve(ctx context.Context, assumptions ...sat.Lit) (sat.Status, error) {
	s.model = s.model[:0]
	if !s.assume(assumptions) {
		return s.verdict(sat.Unsatisfiable, nil)
	}
	return s.verdict(s.run(budget.Punctual(ctx)))
}

// verdict completes the proof, and lets no status stand beside an error.
func (s *search) verdict(status sat.Status, err error) (sat.Status, error) {
	if s.refuted {
		s.proof.add()
	}
	if err := cmp.Or(s.err, s.proof.flush(), err); err != nil {
		return sat.Unknown, err
	}
	return status, nil
}

func (s *search) run(ctx context.Context) (sat.Status, error) {
	for steps := 0; !s.refuted; steps++ {
		if steps%16 == 0 && ctx.Err() != nil {
			return sat.Unknown, ctx.Err()
		}
		conflict := s.deduce()
		switch {
		case s.refuted:
		case conflict != nil:
			s.learn(conflict)
			// With a very long constraint for a reason, one conflict can take a good while.
			if err := cmp.Or(s.countConflict(), s.proof.err, ctx.Err()); err != nil {
				return sat.Unknown, err
			}
		case s.level() < s.assumedLevel() && s.listing.backtracks():
			s.followPath()
		case s.level() < s.assumedLevel():
			if !s.decideAssumption() {
				return sat.Unsatisfiable, nil
			}
		case len(s.trail)+s.absent == s.Vars():
			s.keepModel()
			return sat.Satisfiable, nil
		case s.lookahead.left > 0 && len(s.assumed) == 0:
			s.lookAhead()
		case s.conflicts > s.maintained:
			s.maintain(ctx)
		default:
			s.decide(s.choose())
		}
	}
	return sat.Unsatisfiable, nil
}

// maintain does one of the things that conflicts make due, if any is.
func (s *search) maintain(ctx context.Context) {
	switch {
	case s.restarts.due():
		s.restart()
	case s.lookaheadDue():
		s.wakeLookahead()
	case s.simplifyDue():
		s.simplify(ctx)
	case s.reduceDue():
		s.reduce()
	case s.switchDue():
		s.switchMode()
	case s.rephaseDue():
		s.rephase(ctx)
	default:
		s.maintained = s.conflicts
	}
}

// countConflict returns an error if that was the last one allowed.
func (s *search) countConflict() error {
	s.conflicts++
	spent := s.meter.Conflicts.Add(1)
	switch {
	case s.refuted:
		return nil
	case s.meter.Budget > 0 && spent >= s.meter.Budget:
		return fmt.Errorf("%w after %d conflicts", sat.ErrGaveUp, spent)
	case s.limit > 0 && s.conflicts >= s.limit:
		return sat.ErrConflictLimit
	}
	return nil
}

func (s *search) Conflicts() int { return s.conflicts }

func (s *search) Propagations() int { return s.propagations }

func (s *search) StopAt(conflicts int) { s.limit = conflicts }

func (s *search) Model() sat.Model { return s.model }

func (s *search) keepModel() {
	s.model = extended(s.model[:cap(s.model)], s.Vars())[:s.Vars()]
	for v, binding := range s.binding {
		s.model[v] = binding > 0
	}
	s.extendModel()
	s.forgetTargets()
	s.restarts.postpone()
}

// accepts reports whether all is well so far, these literals included.
func (s *search) accepts(lits []sat.Lit) bool {
	if s.err == nil {
		s.err = vet.Lits(s.Vars(), lits...)
	}
	return s.err == nil
}
