package sat

import (
	"context"
	"math"
)

// Minimize returns a model that is best by f's objectives, in their order of
// rank, or nil if f has no model.
//
// It bisects each objective's range. If they are all numbers in unary, as integers
// in the order representation are, then a bound is one assumption and one solver
// does all the work. Otherwise each bound gets a fresh solver.
func Minimize(ctx context.Context, backend Backend, f *Formula) (Model, error) {
	if err := f.Validate(); err != nil {
		return nil, err
	}
	s, err := startSearch(ctx, backend, f, nil)
	if err != nil {
		return nil, err
	}
	best, err := s.next(ctx)
	if best == nil {
		return nil, err
	}
	bounds := newBounder(backend, s)
	for rank, objective := range f.Objectives {
		floor, _ := objective.Normal().Range()
		for step := 0; floor < objective.Value(best); step++ {
			bound := floor + (objective.Value(best)-1-floor)/2
			if step%3 == 2 {
				// Refutations are the costly part, and this one may be the last needed.
				bound = objective.Value(best) - 1
			}
			better, err := bounds.try(ctx, rank, bound)
			switch {
			case err != nil:
				return nil, err
			case better == nil:
				floor = bound + 1
			default:
				best = better
			}
		}
		bounds.keep(rank, floor)
	}
	return best, nil
}

// A bounder puts upper bounds on a formula's objectives.
type bounder interface {
	// try returns a model within the bound and those that were kept, or nil.
	try(ctx context.Context, rank, bound int) (Model, error)
	keep(rank, bound int)
}

func newBounder(backend Backend, s *search) bounder {
	unary := byAssumption{search: s}
	for _, objective := range s.f.Objectives {
		rungs, ok := s.f.ladder(objective)
		if !ok {
			return afresh{backend, s.f.Clone()}
		}
		unary.ladders = append(unary.ladders, append(rungs, False))
	}
	return unary
}

type afresh struct {
	backend Backend
	f       *Formula
}

func (a afresh) try(ctx context.Context, rank, bound int) (Model, error) {
	bounded := afresh{a.backend, a.f.Clone()}
	bounded.keep(rank, bound)
	return Solve(ctx, a.backend, bounded.f)
}

func (a afresh) keep(rank, bound int) { a.f.AddLinear(a.f.Objectives[rank], math.MinInt, bound) }

type byAssumption struct {
	*search
	ladders [][]Lit
}

func (a byAssumption) atMost(rank, bound int) Lit {
	return -a.ladders[rank][bound-a.f.Objectives[rank].Normal().Base]
}

func (a byAssumption) try(ctx context.Context, rank, bound int) (Model, error) {
	return a.next(ctx, a.atMost(rank, bound))
}

func (a byAssumption) keep(rank, bound int) { a.exclude([]Lit{a.atMost(rank, bound)}) }

// FixObjectives replaces f's objectives by the constraint that each is no worse
// than in best. Given what [Minimize] found, that leaves just the optimal models.
func (f *Formula) FixObjectives(best Model) {
	for _, objective := range f.Objectives {
		if rungs, ok := f.ladder(objective); ok {
			f.Add(-append(rungs, False)[objective.Value(best)-objective.Normal().Base])
		} else {
			f.AddLinear(objective, math.MinInt, objective.Value(best))
		}
	}
	f.Objectives = nil
}
