package gophersat

import (
	"context"
	"errors"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/sat"
)

// Restless makes solvers that do all their upkeep before each search and after every
// few conflicts, which formulas small enough for brute force would never earn.
type Restless struct {
	Backend
	Retired *int // counts the variables that searches have gone without
}

func (r Restless) Load(ctx context.Context, f *sat.Formula) (sat.Solver, error) {
	solver, err := r.Backend.Load(ctx, f)
	if err != nil {
		return nil, err
	}
	return restless{solver.(*search), r.Retired}, nil
}

type restless struct {
	*search
	retired *int
}

func (r restless) Solve(ctx context.Context, assumptions ...sat.Lit) (sat.Status, error) {
	limit := r.limit
	defer r.StopAt(limit)
	for pause := 1; ; pause++ {
		if r.assume(assumptions) {
			r.doUpkeep(ctx)
		}
		r.StopAt(r.conflicts + pause)
		status, err := r.search.Solve(ctx, assumptions...)
		if !errors.Is(err, sat.ErrConflictLimit) || limit > 0 && r.conflicts >= limit {
			return status, err
		}
	}
}

func (r restless) doUpkeep(ctx context.Context) {
	const steps = 1000
	for _, chore := range []func(){
		func() { r.simplify(ctx) },
		func() { r.walk(budget.New(ctx, steps)) },
		r.reduce,
		r.switchMode,
	} {
		r.backjump(root)
		if r.refuted = r.refuted || r.propagate() != nil; !r.refuted {
			chore()
		}
	}
	r.probeEveryVariable()
	if r.retired != nil {
		*r.retired += r.absent
	}
}

func (r restless) probeEveryVariable() {
	for v := len(r.lookahead.lits) / 2; v < r.Vars(); v++ {
		r.lookahead.include([]sat.Lit{sat.Lit(v + 1)})
	}
	r.wakeLookahead()
}
