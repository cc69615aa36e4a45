package gophersat

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// rankLast lets new variables be decided: by number, until they meet a conflict.
func (s *search) rankLast(from, to int) {
	const tiny = 1e-12
	s.vsids.Grow(to - from)
	for v := int32(from); v < int32(to); v++ {
		s.vsids.Admit(v, tiny/float64(v+1))
		s.vsids.Restore(v)
	}
}

// bump brings forward the variables that the analysis of a conflict has seen, and
// those that implied the lemma's literals (Liang and others 2016).
func (s *search) bump() {
	for _, l := range s.lemma {
		if reason := s.reason[l.variable()]; reason != nil && reason.kind != linear {
			s.markCauses(l)
		}
	}
	for _, l := range s.marked {
		if v := l.variable(); s.marks[v] == seen {
			s.vsids.Bump(int32(v))
		}
	}
	s.vsids.Decay()
}

func (s *search) markCauses(l lit) {
	for _, cause := range s.antecedents(l) {
		if s.marks[cause.variable()] == unmarked {
			s.marked = append(s.marked, cause)
		}
		s.marks[cause.variable()] = seen
	}
}

// choose returns the next decision. Some variable must be open.
func (s *search) choose() lit {
	v := s.nextVariable()
	return literal(v, s.phaseOf(v))
}

// nextVariable takes the most active open variable off the heap.
func (s *search) nextVariable() int {
	for {
		if v, _ := s.vsids.Pop(); s.binding[v] == 0 && s.standing[v] <= active {
			return int(v)
		}
	}
}

func (s *search) Hint(lits []sat.Lit) {
	for _, l := range slices.Backward(lits) {
		if !l.IsConst() {
			s.backjump(root)
			phase := &s.phases[l.Var()-1]
			phase.saved, phase.target = int8(internal(l).sign()), 0
			s.vsids.Promote(int32(l.Var() - 1))
		}
	}
}
