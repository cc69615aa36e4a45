package gophersat

// Failed-literal probing (Freeman 1995) on the shown variables of a formula with a
// hook. Such a formula is mostly a board made to yield to one small refutation after
// another, which a search that is deep in its guesses is slow to come by.

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A lookahead goes round and round its literals, and tries each as the only
// decision. It rests once a whole lap has met no conflict, or it has had its share
// of the work. Times are counts of propagations.
type lookahead struct {
	lits    []lit
	next    int
	left    int   // how many more are to be tried; 0 while it rests
	covered []int // by literal: 1 + the number of conflicts when a try last implied it

	conflicts int // when the lap began
	idle      int // laps in a row that have met none

	woken, lapStart, due int
}

func (a *lookahead) include(shown []sat.Lit) {
	a.lits = slices.Grow(a.lits, 2*len(shown))
	for _, l := range shown {
		a.lits = append(a.lits, internal(l), internal(-l))
	}
}

// lookaheadDue lets the search go first, so that easy formulas never pay for a lap.
func (s *search) lookaheadDue() bool {
	const leastConflicts = 30
	const workPerLiteral = 10
	return s.hook != nil && len(s.assumed) == 0 && s.conflicts >= leastConflicts &&
		s.propagations >= s.lookahead.due+workPerLiteral*len(s.lookahead.lits)
}

func (s *search) wakeLookahead() {
	s.lookahead.woken = s.propagations
	s.startLap()
}

func (s *search) startLap() {
	a := &s.lookahead
	a.left, a.conflicts, a.lapStart = len(a.lits)+1, s.conflicts, s.propagations
}

// lookAhead takes back the last try, and makes the next. The search itself learns
// from one that fails.
func (s *search) lookAhead() {
	const share = 6 // to the search's 1, at most
	const restPerLap = 5
	a := &s.lookahead
	a.covered = extended(a.covered, 2*s.Vars())
	if s.level() == root+1 {
		s.cover()
	}
	s.backjump(root)
	if s.conflicts > a.conflicts {
		a.idle = 0
		s.startLap()
	}
	spent := s.propagations - a.woken
	if spent > share*a.woken {
		a.left, a.due = 0, s.propagations+spent/share
		return
	}
	for a.left--; a.left > 0; a.left-- {
		l := a.lits[a.next]
		a.next = (a.next + 1) % len(a.lits)
		if s.isUndecided(l.variable()) && a.covered[l] <= s.conflicts {
			s.decide(l)
			return
		}
	}
	a.idle++
	a.due = s.propagations + a.idle*restPerLap*(s.propagations-a.lapStart)
}

// cover spares the literals that a try has implied, since they can fail no sooner than it.
func (s *search) cover() {
	for _, l := range s.trail[s.decisionAt[0]:] {
		s.lookahead.covered[l] = 1 + s.conflicts
	}
}
