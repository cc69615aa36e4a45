package bdd

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// chooseOrder returns the variables that occur in f, in an order that keeps few
// of them in play at any point, which is what keeps a diagram narrow.
func chooseOrder(ctx context.Context, f *sat.Formula, isShown []bool) ([]int32, error) {
	g := newGraph(ctx, f)
	if used := g.usedVars(); used > maxLevels {
		return nil, tooManyVars(used)
	}
	o := orderer{g, isShown, make([]float64, f.Vars+1), make([]float64, len(g.members)), make([]int32, f.Vars+1)}
	var order []int32
	for v := int32(1); int(v) <= f.Vars && g.meter.Spend(1); v++ {
		if g.varSeen[v] == 0 && len(g.memberOf[v]) > 0 {
			order = append(order, o.arrange(g.walk([]int32{v}, nil))...)
		}
	}
	return order, ctx.Err()
}

func tooManyVars(n int) error {
	return fmt.Errorf("%w: %d variables are too many for a decision diagram", sat.ErrMemory, n)
}

type orderer struct {
	*graph
	isShown []bool
	place   []float64 // of each variable, on a line
	centre  []float64 // of each constraint
	rank    []int32   // of each variable, in the order being judged
}

const rounds = 20

// arrange orders one part. Whoever numbered the variables knew the problem, so
// that order stands unless a blind one is clearly better. The blind ones start as
// a walk from the part's far end, and are refined by settle.
func (o *orderer) arrange(p part) []int32 {
	best := o.asNumbered(p)
	if len(best) <= 8 {
		return best
	}
	bestCost := o.cost(best, p) / 2
	blind := p.vars
	for range 2 {
		blind = o.walk(blind[len(blind)-1:], nil).vars
	}
	for round := 0; round < rounds && o.meter.Spend(1); round++ {
		if cost := o.cost(blind, p); cost < bestCost {
			best, bestCost = slices.Clone(blind), cost
		}
		o.spread(blind)
		o.settle(blind, p)
		o.sortByPlace(blind)
	}
	return best
}

// asNumbered keeps the shown variables in order. Hidden ones are numbered last as
// a rule, so they are left to settle among their neighbours.
func (o *orderer) asNumbered(p part) []int32 {
	order := slices.Sorted(slices.Values(p.vars))
	shown := slices.DeleteFunc(slices.Clone(order), func(v int32) bool { return !o.isShown[v] })
	if len(shown) == 0 || len(shown) == len(order) {
		return order
	}
	o.spread(shown)
	hidden := o.walk(shown, func(v, from int32) { o.place[v] = o.place[from] }).vars[len(shown):]
	for round := 0; round < rounds && o.meter.Spend(1); round++ {
		o.settle(hidden, p)
	}
	o.sortByPlace(order)
	return order
}

func (o *orderer) spread(vars []int32) {
	for i, v := range vars {
		o.place[v] = float64(i)
	}
}

func (o *orderer) sortByPlace(vars []int32) {
	slices.SortFunc(vars, func(u, v int32) int { return cmp.Or(cmp.Compare(o.place[u], o.place[v]), cmp.Compare(u, v)) })
}

// settle moves each of vars to the mean of its constraints' centres: one round of
// the heuristic known as FORCE.
func (o *orderer) settle(vars []int32, p part) {
	for c := range o.each(p.constraints) {
		o.centre[c] = mean(o.place, o.members[c])
	}
	for v := range o.each(vars) {
		o.place[v] = mean(o.centre, o.memberOf[v])
	}
}

func mean(values []float64, of []int32) (sum float64) {
	for _, i := range of {
		sum += values[i]
	}
	return sum / float64(len(of))
}

// cost judges an order by what must be remembered across each gap in it: the
// variables before the gap that are still needed, or else the open constraints.
func (o *orderer) cost(order []int32, p part) (cost float64) {
	for i, v := range order {
		o.rank[v] = int32(i)
	}
	neededUntil := make([]int32, len(order))
	opened := make([]int, len(order)) // constraints that start here, less those that end
	for c := range o.each(p.constraints) {
		first, last := int32(len(order)), int32(0)
		for _, v := range o.members[c] {
			first, last = min(first, o.rank[v]), max(last, o.rank[v])
		}
		opened[first]++
		opened[last]--
		for _, v := range o.members[c] {
			neededUntil[o.rank[v]] = max(neededUntil[o.rank[v]], last)
		}
	}
	done := make([]int, len(order)) // variables that are needed here for the last time
	vars, constraints := 0, 0
	for i, until := range neededUntil {
		done[until]++
		vars, constraints = vars+1-done[i], constraints+opened[i]
		width := min(vars, constraints)
		cost += float64(width * width)
	}
	return cost
}
