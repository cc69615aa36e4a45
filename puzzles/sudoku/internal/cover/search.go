package cover

import (
	"context"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/internal/cdcl"
)

const (
	restartUnit = 100  // the conflicts that the Luby sequence multiplies
	decay       = 0.97 // the weight of one conflict against the next
)

// search looks for a solution that follows the path, one step to a level. If
// there is none it cuts the path after the step that is to blame.
func (s *solver) search(ctx context.Context) (solved bool, err error) {
	restarts, restartAt := 1, s.conflicts+restartUnit
	var likely []literal // too dear for an easy search, so left until the first restart
	for ctx.Err() == nil {
		depth := len(s.levelStart)
		if conflict := s.propagate(); conflict != nil {
			if depth <= len(s.path) {
				s.path = s.path[:depth]
				return false, nil
			}
			s.conflicts++
			if s.conflicts == s.Budget {
				return false, budget.ErrSpent
			}
			s.learn(conflict)
			continue
		}
		switch {
		case depth < len(s.path):
			next := s.path[depth].literal
			if s.value[next] == fails {
				s.path = s.path[:depth+1]
				return false, nil
			}
			s.decide(next)
		case len(s.trail) == len(s.Options):
			return true, nil
		case s.conflicts >= restartAt:
			s.undoTo(len(s.path))
			s.forget()
			restarts++
			restartAt = s.conflicts + restartUnit*cdcl.Luby(restarts)
			if likely == nil {
				likely = s.likelyPhases()
			}
			copy(s.phase, likely)
		default:
			s.decide(s.nextDecision())
		}
	}
	return false, ctx.Err()
}

// nextDecision returns the most active unset option, in its saved phase.
func (s *solver) nextDecision() literal {
	for {
		if option, _ := s.order.Pop(); s.value[chosen(option)] == unset {
			return s.phase[option]
		}
	}
}

// decide opens a level on which l holds.
func (s *solver) decide(l literal) {
	s.levelStart = append(s.levelStart, len(s.trail))
	if s.value[l] == unset {
		s.assign(l, decided)
	}
}

func (s *solver) assign(l literal, why reason) {
	s.value[l], s.value[l.not()] = holds, fails
	s.level[l.option()], s.reason[l.option()] = int32(len(s.levelStart)), why
	s.trail = append(s.trail, l)
}

// undoTo takes back the levels above depth.
func (s *solver) undoTo(depth int) {
	if depth >= len(s.levelStart) {
		return
	}
	start := s.levelStart[depth]
	for _, l := range s.trail[start:] {
		s.value[l], s.value[l.not()] = unset, unset
		s.phase[l.option()] = l
		s.order.Restore(l.option())
	}
	s.trail, s.levelStart, s.propagated = s.trail[:start], s.levelStart[:depth], start
}

// propagate draws the consequences of the trail. It returns a clause whose
// literals all fail, if it meets one.
func (s *solver) propagate() []literal {
	for s.propagated < len(s.trail) {
		l := s.trail[s.propagated]
		s.propagated++
		if l.isChoice() {
			if conflict := s.excludeRivals(l); conflict != nil {
				return conflict
			}
		}
		if conflict := s.visitWatchers(l.not()); conflict != nil {
			return conflict
		}
	}
	return nil
}

// excludeRivals rules out the options that share an item with a chosen one.
func (s *solver) excludeRivals(choice literal) []literal {
	for _, item := range s.Options[choice.option()] {
		for _, rival := range s.covering[item] {
			switch {
			case s.value[rival] == unset:
				s.assign(rival.not(), excludedBy(choice))
			case s.value[rival] == holds && rival != choice:
				s.clash = [2]literal{choice.not(), rival.not()}
				return s.clash[:]
			}
		}
	}
	return nil
}
