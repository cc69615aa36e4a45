package learn

import (
	"context"

	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

// Search passes each solution of a settled grid to yield, until yield returns
// false or ctx ends. A solution gives the colour of each cell, row by row, and
// is valid only during the call. The error, if any, is a sat.ErrMemory or ctx's.
func Search(ctx context.Context, g *line.Grid, yield func(picture []uint8) bool) error {
	s, err := newSolver(ctx, g)
	if err != nil {
		return err
	}
	plan := newSchedule(ctx, s)
	for ctx.Err() == nil {
		if !s.propagate() {
			plan.conflicts++
			if len(s.decisions) > s.floor {
				s.analyseConflict()
			} else if !s.advance() {
				return nil
			}
			continue
		}
		plan.follow(ctx, s)
		if f, ok := s.nextDecision(); ok {
			s.decide(f, false)
			continue
		}
		s.aimAtSolution()
		if !yield(s.guide.picture) || !s.advance() {
			return nil
		}
		plan.postponeDive()
	}
	return nil
}

// advance leaves a part of the search that holds no more solutions, by flipping
// the newest guess that has not been flipped. The search stays above that level
// until it is exhausted too, so no solution comes twice and none is stored. It
// reports false when nothing is left.
func (s *solver) advance() bool {
	for level := len(s.decisions); level > 0; level-- {
		if g := s.decisions[level-1]; !g.flipped {
			f := s.trail[g.event].strongest
			s.backjump(level - 1)
			s.decide(s.not(f), true)
			s.floor = level
			return true
		}
	}
	return false
}
