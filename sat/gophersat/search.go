package gophersat

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/crillab/gophersat/solver"

	"github.com/cluesat/cluesat/sat"
)

// A search steps one gophersat solver through conflict-driven clause learning.
type search struct {
	internals
	Backend
	schedule

	decisionAt []int // where each level above the root starts in the trail
	propagated int   // how much of the trail has been propagated
	refuted    bool
	assumed    bool // whether the lowest levels hold assumptions
	model      sat.Model
	err        error

	noReason solver.Clause
	marks    []int8 // by variable; all zero between calls
	scratch  []solver.Lit
	line     []byte
}

func (s *search) Solve(ctx context.Context, assumptions ...sat.Lit) (sat.Status, error) {
	if s.assumed || len(assumptions) > 0 {
		s.backjump(root)
	}
	s.assumed, s.model = len(assumptions) > 0, s.model[:0]
	if !s.accepts(assumptions) {
		return sat.Unknown, s.err
	}
	if slices.Contains(assumptions, sat.False) {
		return sat.Unsatisfiable, nil
	}
	assumptions = slices.DeleteFunc(slices.Clone(assumptions), sat.Lit.IsConst)

	for steps := 0; !s.refuted; steps++ {
		if steps%16 == 0 && ctx.Err() != nil {
			return sat.Unknown, ctx.Err()
		}
		conflict := s.propagate()
		switch depth := len(s.decisionAt); {
		case conflict != nil:
			// With a very long constraint for a reason, one conflict can take a good while.
			if err := cmp.Or(s.learn(conflict), ctx.Err()); err != nil {
				return sat.Unknown, err
			}
		case depth < len(assumptions):
			if s.isFalse(convert(assumptions[depth])) {
				return sat.Unsatisfiable, nil
			}
			s.decide(convert(assumptions[depth]))
		case len(*s.trail) == len(s.binding):
			s.keepModel()
			return sat.Satisfiable, nil
		case s.restartDue():
			s.backjump(root)
		case s.cleanupDue():
			reduceLearned(s.Solver)
		default:
			s.decide(chooseLit(s.Solver))
		}
	}
	if s.prove(); s.err != nil {
		return sat.Unknown, s.err
	}
	return sat.Unsatisfiable, nil
}

func (s *search) Model() sat.Model { return s.model }

func (s *search) keepModel() {
	s.model = slices.Grow(s.model, len(s.binding))[:len(s.binding)]
	for v, binding := range s.binding {
		s.model[v] = binding > 0
	}
	s.postponeRestart()
}

// accepts reports whether all is well so far, these literals included.
func (s *search) accepts(lits []sat.Lit) bool {
	if s.err == nil {
		s.err = sat.ValidateLits(len(s.binding), lits...)
	}
	return s.err == nil
}

// learn resolves a conflict, and returns an error if the search must stop.
func (s *search) learn(conflict *solver.Clause) error {
	if s.level() == root {
		s.refuted = true
		return nil
	}
	sharedBuffer.Lock()
	learned, fact := learnClause(s.Solver, conflict, s.level())
	sharedBuffer.Unlock()
	if learned == nil {
		s.prove(fact)
		s.assertFact(fact)
	} else {
		s.proveClause(learned)
		addLearned(s.Solver, learned)
		s.backjump(s.levelOf(learned.Second()))
		propagateUnit(s.Solver, learned, s.level(), learned.First())
		s.noteLearned()
	}
	if spent := s.Meter.Conflicts.Add(1); s.Meter.Budget > 0 && spent >= s.Meter.Budget {
		return fmt.Errorf("%w after %d conflicts", sat.ErrGaveUp, spent)
	}
	return s.err
}

func (s *search) proveClause(c *solver.Clause) {
	if s.Proof == nil {
		return
	}
	s.scratch = s.scratch[:0]
	for i := range c.Len() {
		s.scratch = append(s.scratch, c.Get(i))
	}
	s.prove(s.scratch...)
}

// prove writes one line of the proof.
func (s *search) prove(clause ...solver.Lit) {
	if s.Proof == nil || s.err != nil {
		return
	}
	s.line = s.line[:0]
	for _, l := range clause {
		s.line = append(strconv.AppendInt(s.line, int64(l.Int()), 10), ' ')
	}
	s.line = append(s.line, "0\n"...)
	_, s.err = s.Proof.Write(s.line)
}
