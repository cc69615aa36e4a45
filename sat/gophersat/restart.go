package gophersat

import "github.com/cluesat/cluesat/internal/cdcl"

// The search alternates between two modes (Oh 2015). The focused one restarts as soon
// as its lemmas get worse, which suits refutations. The stable one restarts rarely, by
// Luby's sequence, and steers by target phases, which suits finding models.
type restarts struct {
	stable     bool
	modes      int // how many have ended
	modeStart  int // the number of propagations when this one began
	modeLength int // in propagations: what the first took
	since      int // conflicts since the last restart
	luby       int // stable restarts so far

	fast, slow float64 // moving averages of the glue
	noted      float64
}

// The stable mode remembers its conflicts for longer.
const (
	focusedDecay = 0.92
	stableDecay  = 0.95
)

func (r *restarts) note(glue uint8) {
	const fastWindow, slowWindow = 32, 1 << 14
	r.since++
	r.noted++
	r.fast += (float64(glue) - r.fast) / min(r.noted, fastWindow)
	r.slow += (float64(glue) - r.slow) / min(r.noted, slowWindow)
}

// postpone keeps a search that is finding models where it is.
func (r *restarts) postpone() { r.since = 0 }

func (r *restarts) due() bool {
	const lubyUnit = 512
	const leastGap = 10
	const margin = 1.1
	if r.stable {
		return r.since >= lubyUnit && r.since >= lubyUnit*cdcl.Luby(r.luby+1)
	}
	return r.since >= leastGap && r.fast > margin*r.slow
}

func (s *search) restart() {
	r := &s.restarts
	r.since = 0
	if r.stable {
		r.luby++
	}
	s.backjump(s.reusableLevel())
}

// reusableLevel returns the level up to which a restart would only make the same
// decisions again (van der Tak, Ramos and Heule 2011).
func (s *search) reusableLevel() int {
	level, next := s.assumedLevel(), int32(s.nextVariable())
	s.vsids.Restore(next)
	for level < s.level() && s.vsids.Ahead(int32(s.decisionAbove(level).variable()), next) {
		level++
	}
	return level
}

// switchDue gives the focused mode two thirds of the propagations, in ever longer rounds.
func (s *search) switchDue() bool {
	const firstMode = 1000 // conflicts
	r := &s.restarts
	if r.modes == 0 {
		return s.conflicts >= firstMode
	}
	round := r.modes/2 + 1
	length := r.modeLength * round * round
	if r.stable {
		length /= 2
	}
	return s.propagations-r.modeStart > length
}

func (s *search) switchMode() {
	r := &s.restarts
	if r.modes == 0 {
		r.modeLength = s.propagations
	}
	s.backjump(s.assumedLevel())
	r.stable, r.modes, r.modeStart, r.since, r.luby = !r.stable, r.modes+1, s.propagations, 0, 0
	if r.stable {
		s.vsids.SetDecay(stableDecay)
	} else {
		s.vsids.SetDecay(focusedDecay)
	}
}
