package sat

import (
	"context"
	"errors"
)

// OptimizeBy gives one strategy alone some work on the first objective. Together,
// the first would finish a small formula before the others had a turn.
func OptimizeBy(ctx context.Context, backend Backend, f *Formula, which, work int) (Best, error) {
	r := newRecord(f, nil)
	s, err := r.start(ctx, backend)
	if r.Model == nil {
		return r.Best, err
	}
	g := newGoal(s, r, 0)
	strategies, err := g.strategies(ctx)
	alone := strategies[which%len(strategies)]
	for alone.begin(); g.work() < work && !g.reached() && (err == nil || errors.Is(err, ErrConflictLimit)); {
		err = alone.step(ctx)
	}
	if errors.Is(err, errSpent) || errors.Is(err, ErrConflictLimit) {
		err = nil
	}
	return r.Best, err
}
