package gophersat

import (
	"math"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// Add undoes no more of the search than the clause requires, so that after a
// blocking clause the next model is sought close to the last.
func (s *search) Add(clause ...sat.Lit) {
	if s.refuted || !s.accepts(clause) {
		return
	}
	s.freeze(clause...)
	s.literals += len(clause)
	lits, needed := s.distinct(clause)
	if !needed {
		return
	}
	if s.allFalse(lits) {
		lits = s.shorten(lits, root)
	}
	if conflict := s.attach(lits, 0); conflict != nil {
		s.backjump(s.level() - 1)
	}
}

// shorten drops from a falsified clause each literal that propagation falsifies, given
// the others and the levels up to floor. What is left is in the order of the trail,
// and of a blocking clause it is often just the decisions.
func (s *search) shorten(lits []lit, floor int) []lit {
	if s.level() == floor {
		return nil
	}
	for _, l := range lits {
		if s.levelOf(l) > floor {
			s.marks[l.variable()] = seen
		}
	}
	lits = lits[:0]
	above := s.trail[s.decisionAt[floor-root]:]
	allFollow := true // so far, everything on the trail follows from lits
	for _, l := range above {
		v := l.variable()
		switch {
		case s.reason[v] != nil && (allFollow || s.followsFromMarked(l, floor)):
			s.marks[v] = implied
		case s.marks[v] == seen:
			s.marks[v] = implied
			lits = append(lits, l.not())
		default:
			allFollow = false
		}
	}
	s.unmark(above)
	return lits
}

func (s *search) followsFromMarked(l lit, floor int) bool {
	return !slices.ContainsFunc(s.antecedents(l), func(other lit) bool {
		return other != l && s.marks[other.variable()] != implied && s.levelOf(other) > floor
	})
}

// attach watches the two literals that were falsified last, if at all, and steps
// back to where the clause would have taken effect. It returns the literals if
// they are all false there.
func (s *search) attach(lits []lit, glue uint8) (conflict []lit) {
	lits = slices.DeleteFunc(lits, func(l lit) bool { return s.falseAt(l) == root })
	if len(lits) < 2 {
		s.store(lits)
		return nil
	}
	s.moveLatestFirst(lits)
	s.moveLatestFirst(lits[1:])
	reason := s.watch(lits, glue)
	first, second := s.falseAt(lits[0]), s.falseAt(lits[1])
	if second == never || s.isTrue(lits[0]) && s.levelOf(lits[0]) <= second {
		return nil
	}
	s.backjump(second)
	if first == second {
		return lits
	}
	s.assign(lits[0], reason)
	return nil
}

const never = math.MaxInt

// falseAt returns the level at which l turned false, or never.
func (s *search) falseAt(l lit) int {
	if s.isFalse(l) {
		return s.levelOf(l)
	}
	return never
}

// moveLatestFirst brings to the front the literal that turned false last, if at all.
func (s *search) moveLatestFirst(lits []lit) {
	latest, level := 0, 0
	for i, l := range lits {
		if at := s.falseAt(l); at > level {
			latest, level = i, at
		}
	}
	lits[0], lits[latest] = lits[latest], lits[0]
}
