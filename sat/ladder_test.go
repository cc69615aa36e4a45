package sat_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
)

type loadCounter struct{ loads int }

func (c *loadCounter) Load(ctx context.Context, f *sat.Formula) (sat.Solver, error) {
	c.loads++
	return gophersat.Backend{}.Load(ctx, f)
}

func TestUnaryObjectivesShareOneSolver(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		f, unary := &sat.Formula{Vars: 9}, true
		for _, rungs := range [][]sat.Lit{{1, 2, 3, 4}, {5, -6, 7}} {
			for i := 1; i < len(rungs); i++ {
				if random.IntN(12) == 0 {
					unary = false
				} else {
					f.Add(-rungs[i], rungs[i-1])
				}
			}
			f.Objectives = append(f.Objectives, sat.Tally(rungs...).Times(1-2*random.IntN(2)))
		}
		lit := func() sat.Lit { return sat.Lit((1 + random.IntN(9)) * (1 - 2*random.IntN(2))) }
		for range random.IntN(20) {
			f.Add(lit(), lit(), lit())
		}
		objectives := f.Objectives
		cost := func(m sat.Model) []int { return []int{objectives[0].Value(m), objectives[1].Value(m)} }
		var costs [][]int
		for m, err := range sat.Models(t.Context(), gophersat.Backend{}, f) {
			if costs = append(costs, cost(m)); err != nil {
				t.Fatal(err)
			}
		}
		var backend loadCounter
		best, err := sat.Minimize(t.Context(), &backend, f)
		if err != nil || (best == nil) != (costs == nil) || unary && backend.loads > 1 {
			t.Fatalf("got %v, %v, from %d solvers", best, err, backend.loads)
		}
		if best == nil {
			continue
		}
		least := slices.MinFunc(costs, slices.Compare)
		costs = slices.DeleteFunc(costs, func(c []int) bool { return !slices.Equal(c, least) })
		f.FixObjectives(best)
		if n, err := sat.Count(t.Context(), gophersat.Backend{}, f); err != nil || !slices.Equal(cost(best), least) || n.Int64() != int64(len(costs)) {
			t.Fatalf("got %v models of cost %v, want %d of %v: %v", n, cost(best), len(costs), least, err)
		}
	}
}
