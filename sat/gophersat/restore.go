package gophersat

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A standing says what simplification may do with a variable, or has done. A value
// above zero is the place of the variable among the retired, from 1.
type standing int32

const (
	active standing = 0
	frozen standing = -1 // the caller has a use for it
)

// retirement keeps the clauses of the variables that simplification took out. They
// give those variables their values in a model, and come back if the caller touches
// one (after Fazekas, Biere and Scholl 2019).
type retirement struct {
	standing []standing // by variable
	retired  []retiree
	removed  clauseList
	absent   int // how many of the retired have not been restored
}

type retiree struct {
	variable   int
	start, end int // its clauses in removed
}

// retire takes v out of the search. Its clauses are the latest in removed.
func (s *search) retire(v int) {
	start := 0
	if len(s.retired) > 0 {
		start = s.retired[len(s.retired)-1].end
	}
	s.retired = append(s.retired, retiree{v, start, len(s.removed)})
	s.standing[v] = standing(len(s.retired))
	s.absent++
}

func (s *search) isRetired(l lit) bool { return s.standing[l.variable()] > active }

// freeze keeps the variables of lits in the search from now on.
func (s *search) freeze(lits ...sat.Lit) {
	for _, l := range lits {
		if l.IsConst() {
			continue
		}
		if s.isRetired(internal(l)) {
			s.restore(l.Var() - 1)
		}
		s.standing[l.Var()-1] = frozen
	}
}

// restore brings back a variable, its clauses, and the retired variables in those.
func (s *search) restore(v int) {
	s.backjump(root)
	for waiting := []retiree{s.reinstate(v)}; len(waiting) > 0; waiting = waiting[1:] {
		for lits := range s.clausesOf(waiting[0]).all {
			for _, l := range lits {
				if s.isRetired(l) {
					waiting = append(waiting, s.reinstate(l.variable()))
				}
			}
			s.attach(lits, 0)
		}
	}
}

// reinstate puts v back in the search, as yet without its clauses.
func (s *search) reinstate(v int) retiree {
	r := s.retired[s.standing[v]-1]
	s.standing[v] = active
	s.absent--
	s.reopen(v)
	return r
}

func (s *search) clausesOf(r retiree) clauseList { return s.removed[r.start:r.end] }

func (s *search) restoreAll() {
	for i := 0; s.absent > 0; i++ {
		if v := s.retired[i].variable; s.standing[v] > active {
			s.restore(v)
		}
	}
}

// extendModel gives the retired variables their values, the last retired first. If
// a clause needs one to change, the resolvents see to it that no other minds.
func (s *search) extendModel() {
	if s.absent == 0 {
		return
	}
	holds := func(l lit) bool { return s.model[l.variable()] == (l.sign() > 0) }
	for i, r := range slices.Backward(s.retired) {
		if s.standing[r.variable] != standing(i+1) {
			continue
		}
		for lits := range s.clausesOf(r).all {
			if !slices.ContainsFunc(lits, holds) {
				s.model[r.variable] = !s.model[r.variable]
				break
			}
		}
	}
}
