package sat

import (
	"context"
	"math"
)

// Minimize returns a model that is best by f's objectives, in their order of
// rank, or nil if f has no model.
//
// It bisects each objective's range, with a fresh solver for each bound.
func Minimize(ctx context.Context, backend Backend, f *Formula) (Model, error) {
	best, err := Solve(ctx, backend, f)
	if best == nil {
		return nil, err
	}
	f = f.Clone()
	for _, objective := range f.Objectives {
		floor, _ := objective.Normal().Range()
		for step := 0; floor < objective.Value(best); step++ {
			bound := floor + (objective.Value(best)-1-floor)/2
			if step%3 == 2 {
				// Refutations are the costly part, and this one may be the last needed.
				bound = objective.Value(best) - 1
			}
			bounded := f.Clone()
			bounded.AddLinear(objective, math.MinInt, bound)
			better, err := Solve(ctx, backend, bounded)
			switch {
			case err != nil:
				return nil, err
			case better == nil:
				floor = bound + 1
			default:
				best = better
			}
		}
		f.AddLinear(objective, math.MinInt, floor)
	}
	return best, nil
}

// FixObjectives replaces f's objectives by the constraint that each is no worse
// than in best. Given what [Minimize] found, that leaves just the optimal models.
func (f *Formula) FixObjectives(best Model) {
	for _, objective := range f.Objectives {
		f.AddLinear(objective, math.MinInt, objective.Value(best))
	}
	f.Objectives = nil
}
