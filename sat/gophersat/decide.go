package gophersat

import (
	"slices"

	"github.com/cluesat/cluesat/internal/cdcl"
	"github.com/cluesat/cluesat/sat"
)

// An ordering ranks variables by their activity, and those that have met no conflict
// yet by their number. In an easy formula that is most of them, and they need no heap.
type ordering struct {
	vsids  cdcl.VSIDS
	cursor int // every open variable before it is on the heap
}

// reopen lets v be decided again.
func (o *ordering) reopen(v int) {
	o.vsids.Restore(int32(v))
	o.cursor = min(o.cursor, v)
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
	v := s.nextVariable()
	return literal(v, s.phaseOf(v))
}

// nextVariable takes the first open variable out of the ordering.
func (s *search) nextVariable() int {
	for v, ok := s.vsids.Pop(); ok; v, ok = s.vsids.Pop() {
		if s.isUndecided(int(v)) {
			return int(v)
		}
	}
	for !s.isUndecided(s.cursor) {
		s.cursor++
	}
	return s.cursor
}

func (s *search) isUndecided(v int) bool { return s.binding[v] == 0 && s.standing[v] <= active }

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
