package learn

// An event is one step of reasoning: a cell became known, or a run moved on,
// which makes a whole range of its facts hold at once.
type event struct {
	weakest, strongest fact
	run                int32 // or noRun
	level              int32 // how many decisions were in force
	why                reason
}

const noRun = -1

// A reason is two facts that together force an event, unless b is one of the marks below.
type reason struct{ a, b fact }

const (
	pushed  = -1 - iota // a alone: where the run before starts, or the colour that a square has
	learned             // a is a nogood, whose first fact was the only one left open
	decided
)

// A decision opens a level of the search.
type decision struct {
	event   int
	flipped bool // its opposite has been searched to the end
}

// grounds returns the facts that force, for the reason why, a fact that is
// slack steps weaker than the strongest that it forces. They may lie in room.
func (s *solver) grounds(why reason, slack int32, room *[2]fact) []fact {
	switch why.b {
	case learned:
		return s.nogoods.Clause(why.a)[1:]
	case pushed:
		room[0] = why.a - slack
		return room[:1]
	}
	room[0], room[1] = why.a, why.b
	return room[:]
}

// assert makes f hold. If f fails, it reports false and leaves the conflict.
func (s *solver) assert(f fact, why reason) bool {
	switch plain := s.plain(f); {
	case plain < s.cells:
		return s.record(f, noRun, why)
	case plain == f:
		return s.record(f, s.owner[plain], why)
	default:
		return s.record(f, s.mirror(s.owner[plain]), why)
	}
}

// record is assert for a fact whose run is known to be j.
func (s *solver) record(f fact, j int32, why reason) bool {
	switch s.value[f] {
	case holds:
		return true
	case fails:
		var room [2]fact
		s.conflict = append(append(s.conflict[:0], s.not(f)), s.grounds(why, 0, &room)...)
		return false
	}
	weakest := f
	if j != noRun {
		r := &s.runs[j]
		weakest, r.start = r.zero+r.start+1, f-r.zero
	}
	for g := weakest; g <= f; g++ {
		s.know(g)
		s.cause[g] = int32(len(s.trail))
	}
	s.trail = append(s.trail, event{weakest, f, j, int32(len(s.decisions)), why})
	return true
}

// decide opens a level with an open fact.
func (s *solver) decide(f fact, flipped bool) {
	s.decisions = append(s.decisions, decision{len(s.trail), flipped})
	s.assert(f, reason{b: decided})
}

// backjump takes back every level above the given one.
func (s *solver) backjump(level int) {
	if level >= len(s.decisions) {
		return
	}
	kept := s.decisions[level].event
	for _, e := range s.trail[kept:] {
		if e.run != noRun {
			s.runs[e.run].start -= e.strongest - e.weakest + 1
		}
		for f := e.weakest; f <= e.strongest; f++ {
			s.value[f], s.value[s.not(f)] = open, open
			s.vsids.Restore(s.plain(f))
		}
	}
	s.trail, s.done, s.decisions = s.trail[:kept], kept, s.decisions[:level]
}
