package gophersat

// Failed-literal probing (Freeman 1995) on the shown variables of a formula with a
// hook. Such a formula is mostly a board made to yield to one small refutation after
// another, which a search that is deep in its guesses is slow to come by.

import "github.com/cluesat/cluesat/sat"

// A lookahead goes round and round its literals, and tries each as the only
// decision. It rests once a whole lap has met no conflict, and longer each time in a row.
type lookahead struct {
	lits    []lit
	next    int
	left    int   // how many more are to be tried; 0 while it rests
	covered []int // by literal: 1 + the number of conflicts when a try last implied it

	conflicts, propagations int // when the lap began
	idle                    int // laps in a row that have met no conflict
	due                     int // the number of propagations at which it wakes
}

func (a *lookahead) include(shown []sat.Lit) {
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

func (s *search) startLap() {
	a := &s.lookahead
	a.left, a.conflicts, a.propagations = len(a.lits)+1, s.conflicts, s.propagations
	a.covered = extended(a.covered, 2*s.Vars())
}

// lookAhead takes back the last try, and makes the next. The search itself learns
// from one that fails.
func (s *search) lookAhead() {
	const restPerLap = 5
	a := &s.lookahead
	if s.level() == root+1 {
		for _, l := range s.trail[s.decisionAt[0]:] {
			a.covered[l] = 1 + s.conflicts
		}
	}
	s.backjump(root)
	if s.conflicts > a.conflicts {
		a.idle = 0
		s.startLap()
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
	a.due = s.propagations + a.idle*restPerLap*(s.propagations-a.propagations)
}
