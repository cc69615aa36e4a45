package learn

import (
	"context"

	"github.com/cluesat/cluesat/internal/cdcl"
)

// The search takes turns at two things. A dive guesses by the beliefs, and
// refines them as the grid fills; it finds most solutions. Between dives the
// guesses follow the conflicts, which is what proves that there are no more.
// All lengths are in conflicts, so the course of a search never varies.
const (
	shortestDive     = 50
	cellsPerConflict = 32 // a dive into a large grid is allowed more
	pauseGrowth      = 16 // the time from dive to dive grows by one part in this many

	restartUnit     = 100
	firstReduction  = 1000
	reductionGrowth = 50
)

// A care says how much belief propagation a dive pays for.
type care struct {
	rounds   int // before it starts
	consults int // how often again, for each event per unknown cell
}

// roundsInDive is the number of rounds at each of those later consultations.
const roundsInDive = 2

// The first dive is hasty, since it is enough for most puzzles.
var hasty, thorough = care{rounds: 5, consults: 2}, care{rounds: 40, consults: 5}

// A schedule says when to restart, to reduce the nogoods and to dive.
type schedule struct {
	conflicts             int
	restarts, nextRestart int
	nextReduction         int
	pause, nextDive       int

	diveEnd   int
	diveStep  int // how many events pass between consultations
	consulted int // the length of the trail at the last one
}

// newSchedule starts the first dive.
func newSchedule(ctx context.Context, s *solver) *schedule {
	p := &schedule{nextRestart: restartUnit, nextReduction: firstReduction}
	p.dive(ctx, s, hasty)
	return p
}

// follow does whatever is due. All events must have been propagated.
func (p *schedule) follow(ctx context.Context, s *solver) {
	if p.conflicts >= p.nextReduction {
		s.reduce()
		p.nextReduction = p.conflicts + firstReduction + reductionGrowth*int(s.nogoods.period)
	}
	switch {
	case p.conflicts < p.diveEnd:
		p.consulted = min(p.consulted, len(s.trail))
		if len(s.trail) > p.consulted+p.diveStep {
			s.consult(ctx, roundsInDive)
			p.consulted = len(s.trail)
		}
	case p.conflicts >= p.nextDive:
		s.backjump(s.floor)
		s.guide.network.Shake()
		p.dive(ctx, s, thorough)
	case p.conflicts >= p.nextRestart:
		s.backjump(s.floor)
		p.restarts++
		p.nextRestart = p.conflicts + restartUnit*cdcl.Luby(p.restarts+1)
	}
}

func (p *schedule) dive(ctx context.Context, s *solver, c care) {
	length := max(shortestDive, len(s.unknown)/cellsPerConflict)
	p.pause = max(length, p.pause+p.pause/pauseGrowth)
	p.diveEnd, p.nextDive = p.conflicts+length, p.conflicts+p.pause
	p.diveStep, p.consulted = len(s.unknown)/c.consults, len(s.trail)
	s.consult(ctx, c.rounds)
}

// postponeDive ends any dive and puts off the next: after a solution, its
// neighbourhood is a better place to look.
func (p *schedule) postponeDive() { p.diveEnd, p.nextDive = 0, p.conflicts+p.pause }
