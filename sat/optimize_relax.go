package sat

import (
	"context"
	"math"
)

// A relaxation raises the bound by linear programming, which sees what cores cannot
// in knapsacks, covers and assignments. The program's multipliers add the constraints
// to the objective, in whole numbers and so exactly. The result never exceeds the
// objective, so it goes under the ceiling too, where it prunes by reduced costs.
type relaxation struct {
	*goal
	ceiling  *linearCeiling
	program  *program // nil until the first step
	tooLarge bool
	ascent   ascent
	near     *neighbourhoodSearch
	balance  int // the ascent's work, less the neighbourhoods'

	epochs          int
	reached, within float64 // the program's bound, and about the most that it will be
	posted          float64 // the bound of the last sum that went under the ceiling
	rounded         []Lit   // the program's solution at that time
}

func newRelaxation(g *goal, c *linearCeiling) *relaxation {
	r := &relaxation{goal: g, ceiling: c, ascent: ascent{goal: g}, near: newNeighbourhoodSearch(g), posted: float64(g.cost.Base)}
	r.tooLarge = !g.record.f.fitsInRows()
	r.near.shapes, r.near.drifts = []shape{{r.holdAgreed, 0.05}}, false
	return r
}

func (r *relaxation) begin() { r.Prefer(append(r.ceiling.relaxed(), r.rounded...)...) }

// step works on the program until that has settled, and then searches near its solution.
func (r *relaxation) step(ctx context.Context) error {
	switch settled := r.settled(); {
	case settled && r.rounded == nil:
		return errSpent
	case settled:
		return r.search(ctx)
	case r.program == nil:
		r.program = newProgram(r.record.f, r.cost)
	}
	const entriesAPropagation = 200
	r.otherWork += 1 + r.program.size/entriesAPropagation
	if !r.program.Step() {
		return ctx.Err()
	}
	r.epochs++
	r.reached, r.within = r.program.bounds()
	if r.settled() && r.worthPosting(r.reached) {
		return r.post(ctx)
	}
	return nil
}

// search shares its work between the bound and the best model.
func (r *relaxation) search(ctx context.Context) (err error) {
	start := r.work()
	if r.balance < 0 {
		err = r.ascent.step(ctx)
		r.balance += r.work() - start
	} else {
		r.begin()
		err = r.near.step(ctx)
		r.balance -= r.work() - start
	}
	return err
}

// holdAgreed holds values on which the program and the current model agree, which
// is relaxation induced neighbourhood search (Danna, Rothberg and Le Pape 2005).
func (r *relaxation) holdAgreed(_ Lit, share float64) {
	const margin = 0.05
	for _, v := range r.near.choices {
		x := r.program.X[v.Var()]
		agreed := x < margin
		if r.current.Holds(Lit(v.Var())) {
			agreed = x > 1-margin
		}
		if agreed && r.near.random.Float64() >= share {
			r.near.keep(v)
		}
	}
}

// settled reports whether more steps would gain little, at the present gap.
func (r *relaxation) settled() bool {
	const fewestEpochs, mostEpochs, tolerance = 5, 26, 0.02
	switch {
	case r.tooLarge || r.epochs == mostEpochs:
		return true
	case r.epochs < fewestEpochs:
		return false
	}
	gap := float64(r.upper()) - r.reached
	return gap < 1 || math.Abs(r.within-r.reached) < tolerance*gap || !r.worthPosting(max(r.within, r.reached))
}

// worthPosting reports whether a bound is well above the last one posted, and comes
// about as close to the best model as the other searches' does.
func (r *relaxation) worthPosting(bound float64) bool {
	gap := float64(r.upper()) - bound
	return bound-r.posted > gap/8 && gap < 1.5*float64(r.upper()-r.lower())
}

func (r *relaxation) post(ctx context.Context) error {
	r.posted = r.reached
	sum, scale := r.program.combine()
	if scale == 0 {
		return nil
	}
	r.rounded = r.program.rounded()
	r.begin()
	r.raise(r.cost.Base + (max(sum.Base, 0)+scale-1)/scale)
	return r.ceiling.add(ctx, sum, scale)
}
