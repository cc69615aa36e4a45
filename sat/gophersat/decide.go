package gophersat

import (
	"cmp"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A phase holds the values to try for a variable: 1, -1, or 0 for no opinion.
type phase struct {
	preferred int8 // by the caller
	saved     int8 // the value that it had last
}

const activityDecay = 0.92

// rankLast lets new variables be decided: by number, until they meet a conflict.
func (s *search) rankLast(from, to int) {
	const tiny = 1e-12
	s.vsids.Grow(to - from)
	for v := int32(from); v < int32(to); v++ {
		s.vsids.Admit(v, tiny/float64(v+1))
		s.vsids.Restore(v)
	}
}

// bump brings forward the variables that the analysis of a conflict has seen.
func (s *search) bump() {
	for _, l := range s.marked {
		if v := l.variable(); s.marks[v] == seen {
			s.vsids.Bump(int32(v))
		}
	}
	s.vsids.Decay()
}

// choose returns the next decision. Some variable must be open.
func (s *search) choose() lit {
	for {
		if v, _ := s.vsids.Pop(); s.binding[v] == 0 {
			p := s.phases[v]
			return literal(int(v), cmp.Or(p.preferred, p.saved) > 0)
		}
	}
}

func (s *search) Hint(lits []sat.Lit) {
	for _, l := range slices.Backward(lits) {
		if !l.IsConst() {
			s.backjump(root)
			s.phases[l.Var()-1].saved = int8(internal(l).sign())
			s.vsids.Promote(int32(l.Var() - 1))
		}
	}
}

func (s *search) Prefer(lits []sat.Lit) {
	s.backjump(s.assumedLevel())
	for v := range s.phases {
		s.phases[v].preferred = 0
	}
	for _, l := range lits {
		if !l.IsConst() {
			s.phases[l.Var()-1].preferred = int8(internal(l).sign())
		}
	}
}
