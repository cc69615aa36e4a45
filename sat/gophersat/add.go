package gophersat

import (
	"math"
	"slices"

	"github.com/crillab/gophersat/solver"

	"github.com/cluesat/cluesat/sat"
)

// Add undoes no more of the search than the clause requires, so that after a
// blocking clause the next model is sought close to the last.
func (s *search) Add(clause ...sat.Lit) {
	if s.refuted || !s.accepts(clause) {
		return
	}
	lits, needed := s.distinct(s.scratch[:0], clause)
	if s.scratch = lits; !needed {
		return
	}
	if !slices.ContainsFunc(lits, func(l solver.Lit) bool { return !s.isFalse(l) }) {
		lits = s.shorten(lits)
	}
	switch len(lits) {
	case 0:
		s.refuted = true
	case 1:
		s.assertFact(lits[0])
	default:
		s.attach(slices.Clone(lits))
	}
}

// shorten drops from a falsified clause each literal that the others falsify by
// propagation. What is left of a blocking clause is often just the decisions.
func (s *search) shorten(lits []solver.Lit) []solver.Lit {
	const inClause, follows = 1, 2
	if s.level() == root {
		return nil
	}
	for _, l := range lits {
		s.marks[l.Var()] = inClause
	}
	lits = lits[:0]
	trail := *s.trail
	allFollow := true // so far, everything on the trail follows from lits
	for i, l := range trail {
		v := l.Var()
		switch reason := s.reason[v]; {
		case i < s.decisionAt[0], reason != nil && (allFollow || s.allMarked(reason, v, follows)):
			s.marks[v] = follows
		case s.marks[v] == inClause:
			s.marks[v] = follows
			lits = append(lits, l.Negation())
		default:
			allFollow = false
		}
	}
	clear(s.marks)
	return lits
}

func (s *search) allMarked(c *solver.Clause, except solver.Var, mark int8) bool {
	for i := range c.Len() {
		if v := c.Get(i).Var(); v != except && s.marks[v] != mark {
			return false
		}
	}
	return true
}

// attach watches the two literals that were falsified last, if at all, and
// steps back to where the clause would have taken effect.
func (s *search) attach(lits []solver.Lit) {
	falseAt := func(l solver.Lit) int {
		if s.isFalse(l) {
			return s.levelOf(l)
		}
		return math.MaxInt
	}
	for watch := range 2 {
		latest := watch
		for i := watch; i < len(lits); i++ {
			if falseAt(lits[i]) > falseAt(lits[latest]) {
				latest = i
			}
		}
		lits[watch], lits[latest] = lits[latest], lits[watch]
	}
	first, second := falseAt(lits[0]), falseAt(lits[1])
	if second == root {
		s.assertFact(lits[0])
		return
	}
	c := solver.NewClause(lits)
	watchClause(s.Solver, c)
	switch {
	case second == math.MaxInt:
	case first == second:
		s.backjump(second - 1)
	default:
		if s.backjump(second); !s.isTrue(lits[0]) {
			propagateUnit(s.Solver, c, s.level(), lits[0])
		}
	}
}
