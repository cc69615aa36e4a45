package sat

import (
	"context"
	"math"
	"slices"

	"github.com/cluesat/cluesat/sat/internal/lp"
)

// A relaxation raises the bound by linear programming, which sees what cores cannot
// in knapsacks, covers and assignments. The program's multipliers add the constraints
// to the objective, in whole numbers and so exactly. The result never exceeds the
// objective, so it goes under the ceiling too, where it prunes by reduced costs.
type relaxation struct {
	*goal
	ceiling *linearCeiling
	rows    []Linear
	entries int
	solver  *lp.Solver
	ascent  ascent

	epochs  int
	settled bool
	posted  float64 // the bound of the last sum that went under the ceiling
	rounded Model   // of the program's solution, once a sum has been posted
}

func newRelaxation(g *goal, c *linearCeiling) *relaxation {
	const maxLiterals = 1 << 21
	f := g.record.f
	return &relaxation{
		goal: g, ceiling: c, ascent: ascent{goal: g}, posted: float64(g.cost.Base),
		settled: f.NumLiterals() > maxLiterals,
	}
}

// load makes a row of each constraint.
func (r *relaxation) load() {
	f := r.record.f
	r.rows = append(r.rows, f.Linears...)
	for clause := range f.Clauses() {
		if sum := Tally(clause...).Normal(); sum.Base == 0 {
			r.rows = append(r.rows, Linear{Terms: sum.Terms, Min: 1, Max: len(clause)})
		}
	}
	r.rows = slices.DeleteFunc(r.rows, func(c Linear) bool { return len(c.Terms) == 0 })
	rows := make([]lp.Row, len(r.rows))
	for i, c := range r.rows {
		entries, base := overVariables(c.Terms)
		rows[i] = lp.Row{Entries: entries, Least: math.Inf(-1), Most: math.Inf(1)}
		if c.Min > 0 {
			rows[i].Least = float64(c.Min - base)
		}
		if c.Max < c.Total() {
			rows[i].Most = float64(c.Max - base)
		}
		r.entries += len(entries)
	}
	cost := make([]float64, f.Vars+1)
	entries, _ := overVariables(r.cost.Terms)
	for _, e := range entries {
		cost[e.Variable] = e.Weight
	}
	r.solver = lp.New(cost, rows)
}

// overVariables rewrites terms with no negated literal.
func overVariables(terms []Term) (entries []lp.Entry, base int) {
	entries = make([]lp.Entry, len(terms))
	for i, t := range terms {
		if t.Lit < 0 {
			base, t.Weight = base+t.Weight, -t.Weight
		}
		entries[i] = lp.Entry{Variable: int32(t.Lit.Var()), Weight: float64(t.Weight)}
	}
	return entries, base
}

func (r *relaxation) begin() { r.steer(nil); r.preferRounded() }

func (r *relaxation) preferRounded() {
	lits := r.ceiling.relaxed()
	for v := range r.rounded {
		lits = append(lits, r.rounded.Pick(Lit(v+1)))
	}
	r.Prefer(lits...)
}

// step works on the program until that has settled, and then searches near its solution.
func (r *relaxation) step(ctx context.Context) error {
	switch {
	case r.settled && r.rounded == nil:
		return errSpent
	case r.settled:
		return r.ascent.step(ctx)
	case r.solver == nil:
		r.load()
	}
	const entriesAPropagation = 40
	r.otherWork += 1 + (r.entries+4*len(r.rows)+4*len(r.solver.X))/entriesAPropagation
	if !r.solver.Step() {
		return ctx.Err()
	}
	return r.review(ctx)
}

// review posts the multipliers if they have settled, or have much improved.
func (r *relaxation) review(ctx context.Context) error {
	const fewestEpochs, mostEpochs, tolerance = 5, 26, 0.002
	_, base := overVariables(r.cost.Terms)
	reached, within := r.solver.Bounds()
	reached, within = reached+float64(base+r.cost.Base), within+float64(base+r.cost.Base)
	if r.epochs++; r.epochs < fewestEpochs {
		return nil
	}
	gap := float64(r.upper()) - reached
	// It is of use if it comes about as close to the best model as the other bounds.
	useful := func(bound float64) bool {
		return float64(r.upper())-bound < 1.5*float64(r.upper()-r.lower()) && bound > r.posted
	}
	r.settled = math.Abs(within-reached) < tolerance*gap || gap < 1 || !useful(max(within, reached)) || r.epochs == mostEpochs
	if !r.settled || !useful(reached) {
		return nil
	}
	sum, scale := r.combine()
	if scale == 0 {
		return nil
	}
	r.posted, r.rounded = reached, make(Model, len(r.solver.X)-1)
	for v := range r.rounded {
		r.rounded[v] = r.solver.X[v+1] > 0.5
	}
	r.preferRounded()
	r.raise(r.cost.Base + (max(sum.Base, 0)+scale-1)/scale)
	return r.ceiling.add(ctx, sum, scale)
}

// combine returns a normal sum that in no model is more than the objective's terms
// times scale. The scale is 0 if the numbers would be too large.
func (r *relaxation) combine() (sum Sum, scale int) {
	size := float64(Linear{Terms: r.cost.Terms}.Total())
	for i, c := range r.rows {
		size += math.Abs(r.solver.Y[i]) * float64(c.Total())
	}
	const finest, room = 1 << 20, MaxWeight >> 4
	if size > room || math.IsNaN(size) {
		return Sum{}, 0
	}
	scale = int(min(finest, room/size))
	sum = Sum{Terms: r.cost.Terms}.Times(scale)
	for i, c := range r.rows {
		multiplier, side := int(r.solver.Y[i]*float64(scale)), c.Min
		if multiplier == 0 {
			continue
		} else if multiplier < 0 {
			side = c.Max
		}
		sum.Base += multiplier * side
		for _, t := range c.Terms {
			sum.Add(-multiplier*t.Weight, t.Lit)
		}
	}
	return sum.Normal(), scale
}
