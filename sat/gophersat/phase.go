package gophersat

import (
	"cmp"
	"context"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/sat"
)

// A phase holds the values to try for a variable: 1, -1, or 0 for no opinion.
type phase struct {
	preferred int8 // by the caller
	target    int8 // its value in the longest trail without a conflict
	saved     int8 // the value that it had last
}

// rephasing is the state of target phases and their resets (Biere and Fleury 2020).
type rephasing struct {
	longest  int // the length of the trail that the targets come from
	done     int
	next     int // the number of conflicts at which the next reset is due
	walkedAt int // the number of propagations at the last local search
}

func (s *search) phaseOf(v int) bool {
	p := s.phases[v]
	if s.restarts.stable {
		return cmp.Or(p.preferred, p.target, p.saved) > 0
	}
	return cmp.Or(p.preferred, p.saved) > 0
}

// updateTargets is for a conflict, which the levels below the current one are free of.
func (s *search) updateTargets() {
	length := s.decisionAt[len(s.decisionAt)-1]
	if !s.restarts.stable || length <= s.rephasing.longest {
		return
	}
	s.rephasing.longest = length
	for _, l := range s.trail[s.decisionAt[0]:length] {
		s.phases[l.variable()].target = int8(l.sign())
	}
}

func (s *search) forgetTargets() {
	if s.rephasing.longest > 0 {
		s.rephasing.longest = 0
		for v := range s.phases {
			s.phases[v].target = 0
		}
	}
}

func (s *search) rephaseDue() bool {
	return s.restarts.stable && s.conflicts >= s.rephasing.next
}

// rephase starts afresh from the targets, every other time after local search.
func (s *search) rephase(ctx context.Context) {
	const rephaseStep = 1000
	const stepsPerPropagation = 5
	const leastPerLiteral = 40 // or setting up would take longer than the walk
	r := &s.rephasing
	r.done++
	r.next = s.conflicts + rephaseStep*r.done
	s.backjump(root)
	for v, p := range s.phases {
		s.phases[v].saved = cmp.Or(p.target, p.saved)
	}
	s.forgetTargets()
	steps := (s.propagations - r.walkedAt) * stepsPerPropagation
	allClauses := s.hook == nil && s.occurrences == nil
	if r.done%2 == 1 && allClauses && s.literals <= min(steps/leastPerLiteral, maxUnloaded) {
		s.walk(budget.New(ctx, steps))
		r.walkedAt = s.propagations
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
