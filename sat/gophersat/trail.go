package gophersat

import (
	"slices"

	"github.com/crillab/gophersat/solver"
)

// root is gophersat's number for the level of facts, which are never undone.
const root = 1

func (s *search) level() int { return root + len(s.decisionAt) }

func (s *search) levelOf(l solver.Lit) int { return max(s.binding[l.Var()], -s.binding[l.Var()]) }

func (s *search) isTrue(l solver.Lit) bool { return s.binding[l.Var()]*sign(l) > 0 }

func (s *search) isFalse(l solver.Lit) bool { return s.binding[l.Var()]*sign(l) < 0 }

func (s *search) push(l solver.Lit) {
	s.binding[l.Var()] = sign(l) * s.level()
	*s.trail = append(*s.trail, l)
}

// decide opens a level, and makes l true there unless it is already.
func (s *search) decide(l solver.Lit) {
	s.decisionAt = append(s.decisionAt, len(*s.trail))
	if !s.isTrue(l) {
		s.push(l)
	}
}

// assertFact makes l true for good.
func (s *search) assertFact(l solver.Lit) {
	s.backjump(root)
	if s.isFalse(l) {
		s.refuted = true
	} else if !s.isTrue(l) {
		s.push(l)
	}
}

// propagate draws the consequences of the trail, and returns a clause that
// they falsify, if any.
func (s *search) propagate() *solver.Clause {
	from := s.propagated
	conflict := propagate(s.Solver, from, s.level())
	s.propagated = len(*s.trail)
	if s.level() == root {
		// gophersat keeps facts in the clauses that it learns, unless their reason is empty.
		for _, fact := range (*s.trail)[from:] {
			s.reason[fact.Var()] = &s.noReason
		}
	}
	return conflict
}

// backjump undoes all the levels above the given one.
func (s *search) backjump(level int) {
	if level >= s.level() {
		return
	}
	keep := s.decisionAt[level-root]
	for _, l := range slices.Backward((*s.trail)[keep:]) {
		v := l.Var()
		s.binding[v], s.phase[v] = 0, l.IsPositive()
		if reason := s.reason[v]; reason != nil {
			s.reason[v] = nil
			if reason.Learned() {
				unlock(reason)
			}
		}
		if s.queuedAt[v] < 0 {
			enqueue(s.queue, int(v))
		}
	}
	*s.trail, s.decisionAt = (*s.trail)[:keep], s.decisionAt[:level-root]
	s.propagated = min(s.propagated, keep)
}
