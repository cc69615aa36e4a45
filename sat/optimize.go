package sat

import (
	"context"
	"math"
	"slices"
)

// Minimize returns a model that is best by f's objectives, in their order of
// rank, or nil if f has no model. An [Optimizer] also has a result if it is stopped.
func Minimize(ctx context.Context, backend Backend, f *Formula) (Model, error) {
	best, err := Optimizer{Backend: backend}.Optimize(ctx, f)
	if err != nil {
		return nil, err
	}
	return best.Model, nil
}

// An Optimizer minimises a formula's objectives, and can be stopped at any time.
//
// One solver takes turns at looking for any better model, for one close to the best
// so far, and for a higher bound, from cores and from the linear relaxation. Local
// search has turns too. They are measured in work and not in time, so every run
// meets the same models in the same order.
// A solver that is not [Incremental] bisects each objective's range instead.
type Optimizer struct {
	Backend Backend

	// Improved, if set, is called with each model that is better than the last.
	Improved func(Best)
}

// Best is what a search for the best model knows.
type Best struct {
	// Model is the best so far, or nil if none has been found.
	Model Model

	// Cost has the value of each objective in Model.
	Cost []int

	// Bound has for each objective a value that is proved to be no more than it has
	// in an optimal model.
	Bound []int

	// Optimal reports whether it is proved that no model is better.
	Optimal bool
}

// Optimize returns an optimal model of f, or no model if f has none. If it is
// stopped, it returns what it has found so far together with the error.
func (o Optimizer) Optimize(ctx context.Context, f *Formula) (Best, error) {
	if err := f.Validate(); err != nil {
		return Best{}, err
	}
	r := newRecord(f, o.Improved)
	err := r.optimize(ctx, o.Backend)
	r.Optimal = err == nil && r.Model != nil
	return r.Best, err
}

// A record holds the best model of a formula, and the bounds.
type record struct {
	Best
	f        *Formula
	improved func(Best)
}

func newRecord(f *Formula, improved func(Best)) *record {
	r := &record{f: f, improved: improved}
	for _, objective := range f.Objectives {
		r.Bound = append(r.Bound, objective.Normal().Base)
	}
	return r
}

func (r *record) optimize(ctx context.Context, backend Backend) error {
	s, err := r.start(ctx, backend)
	if r.Model == nil {
		return err
	}
	for rank := range r.f.Objectives {
		if s.isIncremental() {
			err = newGoal(s, r, rank).reach(ctx)
		} else {
			err = r.bisect(ctx, backend, rank)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// offer keeps m if it is better than the best so far.
func (r *record) offer(m Model) {
	cost := make([]int, len(r.f.Objectives))
	for rank, objective := range r.f.Objectives {
		cost[rank] = objective.Value(m)
	}
	if r.Model != nil && slices.Compare(cost, r.Cost) >= 0 {
		return
	}
	r.Model, r.Cost = m[:r.f.Vars:r.f.Vars], cost
	if r.improved != nil {
		r.improved(Best{Model: slices.Clone(r.Model), Cost: slices.Clone(cost), Bound: slices.Clone(r.Bound)})
	}
}

// bisect minimises one objective with a fresh solver for each bound.
func (r *record) bisect(ctx context.Context, backend Backend, rank int) error {
	for step := 0; r.Bound[rank] < r.Cost[rank]; step++ {
		most := r.Bound[rank] + (r.Cost[rank]-1-r.Bound[rank])/2
		if step%3 == 2 {
			// Refutations are the costly part, and this one may be the last needed.
			most = r.Cost[rank] - 1
		}
		bounded := r.f.Clone()
		for earlier, objective := range r.f.Objectives[:rank] {
			bounded.limit(objective, r.Cost[earlier])
		}
		bounded.limit(r.f.Objectives[rank], most)
		switch m, err := Solve(ctx, backend, bounded); {
		case err != nil:
			return err
		case m == nil:
			r.Bound[rank] = most + 1
		default:
			r.offer(m)
		}
	}
	return nil
}

// FixObjectives replaces f's objectives by the constraint that each is no worse
// than in best. Given what [Minimize] found, that leaves just the optimal models.
func (f *Formula) FixObjectives(best Model) {
	for _, objective := range f.Objectives {
		f.limit(objective, objective.Value(best))
	}
	f.Objectives = nil
}

// limit requires that an objective be at most a value within its range.
func (f *Formula) limit(objective Sum, most int) {
	if rungs, ok := f.ladder(objective); ok {
		f.Add(-append(rungs, False)[most-objective.Normal().Base])
	} else {
		f.AddLinear(objective, math.MinInt, most)
	}
}
