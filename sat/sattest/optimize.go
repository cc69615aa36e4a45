package sattest

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/sat"
)

// Costly returns a formula of packing and covering constraints with up to three
// objectives. Its optimum takes a search to prove, as that of [Random] seldom does.
func Costly(rng *rand.Rand, vars int) *sat.Formula {
	f := &sat.Formula{Vars: vars}
	weighted := func(heaviest int) (sum sat.Sum) {
		for _, l := range RandomLits(rng, vars, 2*vars) {
			sum.Add(1+rng.IntN(heaviest), l)
		}
		return sum.Normal()
	}
	for range rng.IntN(2 * vars) {
		f.Add(RandomLits(rng, vars, 2+rng.IntN(3))...)
	}
	for range rng.IntN(4) {
		sum := weighted(1 << rng.IntN(8))
		least, most := sum.Range()
		f.AddLinear(sum, (2*least+most)/3+rng.IntN(2)*(most-least)/6, most-rng.IntN(2)*(most-least)/3)
	}
	if rng.IntN(4) == 0 { // a number in unary
		for v := range sat.Lit(vars / 2) {
			f.Add(v+1, -(v + 2))
		}
		f.Objectives = []sat.Sum{sat.Tally(f.Shown()[:vars/2+1]...)}
	}
	for range 1 + rng.IntN(2) {
		f.Objectives = append(f.Objectives, weighted([]int{1, 10, 1000, 1 << 30}[rng.IntN(4)]))
	}
	return f
}

// CheckBest fails the test unless all that best says is true of f, whose least costs are given.
func CheckBest(t *testing.T, f *sat.Formula, least []int, best sat.Best) {
	t.Helper()
	if best.Model != nil && (!f.SatisfiedBy(best.Model) || !slices.Equal(Costs(f, best.Model), best.Cost)) {
		t.Fatalf("%+v is no model of that cost", best)
	}
	if best.Optimal && !slices.Equal(best.Cost, least) {
		t.Fatalf("%v is called optimal, but the optimum is %v", best.Cost, least)
	}
	for rank := range min(len(least), len(best.Bound)) {
		if best.Bound[rank] > least[rank] {
			t.Fatalf("the bound %v is above the optimum %v", best.Bound, least)
		}
	}
}

// CheckOptimizer compares with brute force all that an optimiser says about f: on
// the way, at the end, and when it is stopped sooner and sooner.
func CheckOptimizer(t *testing.T, backend sat.Backend, f *sat.Formula) {
	t.Helper()
	least := LeastCosts(f)
	var last []int
	watched := sat.Optimizer{Backend: backend, Improved: func(best sat.Best) {
		CheckBest(t, f, least, best)
		if last != nil && slices.Compare(best.Cost, last) >= 0 {
			t.Fatalf("%v is no improvement on %v", best.Cost, last)
		}
		last = best.Cost
	}}
	const plenty = 1 << 30
	whole := &fuse{t.Context(), plenty}
	best, err := watched.Optimize(whole, f)
	if err != nil || best.Optimal != Satisfiable(f) || !slices.Equal(best.Cost, last) {
		t.Fatalf("got %+v and %v after the improvement %v, and the optimum is %v", best, err, last, least)
	}
	CheckBest(t, f, least, best)
	for polls := (plenty - whole.left) * 2 / 3; polls > 0; polls = polls * 2 / 3 {
		best, err := sat.Optimizer{Backend: backend}.Optimize(&fuse{t.Context(), polls}, f)
		if !errors.Is(err, context.Canceled) && (err != nil || best.Optimal != Satisfiable(f)) {
			t.Fatalf("stopped at poll %d: got %+v and %v", polls, best, err)
		}
		CheckBest(t, f, least, best)
	}
}

// A fuse is a context that ends once it has been asked so many times.
type fuse struct {
	context.Context
	left int
}

func (f *fuse) Err() error {
	f.left--
	if f.left < 0 {
		return context.Canceled
	}
	return nil
}
