package learn

import "slices"

// analysis is the working state of analyseConflict.
type analysis struct {
	marks   []mark  // by event
	touched []int32 // the events with a mark
	events  []int32 // those that the nogood has a fact of
	facts   []fact

	conflict int   // counts the conflicts, to date the stamps
	levels   []int // by level: stamped if the nogood has a fact of it
	runs     []int // by run: likewise
}

// A mark is what the analysis knows of one event. Its facts are stored plus
// one, so that the zero mark is blank.
type mark struct {
	needed  fact // the strongest of its facts that the conflict rests on
	implied fact // the strongest that is known to follow from the nogood
	stuck   bool // an attempt to show that failed
}

// analyseConflict turns the conflict into a nogood with just one fact from the
// newest level, the first UIP. It jumps back to where that fact alone is open, and makes it fail.
func (s *solver) analyseConflict() {
	a := &s.analysis
	a.conflict++
	a.marks, a.levels, a.runs = grown(a.marks, len(s.trail)), grown(a.levels, len(s.decisions)+1), grown(a.runs, len(s.runs))

	s.resolve()
	for _, e := range a.touched {
		a.marks[e].implied = a.marks[e].needed
		s.vsids.Bump(s.plain(a.marks[e].needed - 1))
	}
	s.vsids.Decay()
	lbd := s.minimise()
	for _, e := range a.touched {
		a.marks[e] = mark{}
	}

	if len(a.facts) == 1 {
		a.facts = append(a.facts, s.runs[0].from(-1)) // always holds, and gives the second watch a place
	}
	s.backjump(max(s.floor, int(s.trail[s.cause[a.facts[1]]].level)))
	s.assert(s.not(a.facts[0]), reason{s.nogoods.add(a.facts, lbd, s.nogoods.period), learned})
}

// grown returns s with zero values added to make it at least n long.
func grown[T any](s []T, n int) []T {
	return append(s, make([]T, max(n-len(s), 0))...)
}

// resolve replaces the conflict's newest event by its grounds until only one event
// of the newest level is left. That one comes first in the list of events.
func (s *solver) resolve() {
	a := &s.analysis
	a.touched, a.events = a.touched[:0], append(a.events[:0], 0)
	var room [2]fact
	facts, newest, pending := s.conflict, int32(len(s.trail)), 0
	for {
		for _, f := range facts {
			e := s.cause[f]
			level := int(s.trail[e].level)
			if level == 0 {
				continue
			}
			if a.marks[e].needed == 0 {
				a.touched = append(a.touched, e)
				if level == len(s.decisions) {
					pending++
				} else {
					a.events, a.levels[level] = append(a.events, e), a.conflict
				}
			}
			a.marks[e].needed = max(a.marks[e].needed, f+1)
		}
		for newest--; a.marks[newest].needed == 0; {
			newest--
		}
		pending--
		if pending == 0 {
			a.events[0] = newest
			return
		}
		e := &s.trail[newest]
		facts = s.grounds(e.why, e.strongest-(a.marks[newest].needed-1), &room)
		if e.why.b == learned {
			s.nogoods.Touch(e.why.a, s.nogoods.period)
		}
	}
}

// minimise lists the nogood's facts, newest first, without those that the others
// imply. It returns the LBD, which is the number of levels among them.
func (s *solver) minimise() (lbd int32) {
	a := &s.analysis
	older := slices.DeleteFunc(a.events[1:], func(e int32) bool { return s.follows(e, a.marks[e].needed-1, 0) })
	events := a.events[:1+len(older)]
	slices.Sort(events)

	a.facts = a.facts[:0]
	level := int32(0)
	for _, i := range slices.Backward(events) {
		e := &s.trail[i]
		if e.run != noRun {
			if a.runs[e.run] == a.conflict {
				continue // a stronger fact about this run is listed
			}
			a.runs[e.run] = a.conflict
		}
		if e.level != level {
			level = e.level
			lbd++
		}
		a.facts = append(a.facts, a.marks[i].needed-1)
	}
	return lbd
}

// maxDepth bounds how far back follows looks.
const maxDepth = 50

// follows reports whether fact f of event i follows from older facts of the nogood.
func (s *solver) follows(i int32, f fact, depth int) bool {
	a, e := &s.analysis, &s.trail[i]
	if e.why.b == decided || a.levels[e.level] != a.conflict || depth > maxDepth {
		return false
	}
	var room [2]fact
	for _, ground := range s.grounds(e.why, e.strongest-f, &room) {
		cause := s.cause[ground]
		m := &a.marks[cause]
		if m.implied > ground || s.trail[cause].level == 0 {
			continue
		}
		if m.stuck {
			return false
		}
		a.touched = append(a.touched, cause)
		m.stuck = !s.follows(cause, ground, depth+1)
		if m.stuck {
			return false
		}
		m.implied = ground + 1
	}
	return true
}
