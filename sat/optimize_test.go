package sat_test

import (
	"math/rand/v2"
	"testing"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
	"github.com/cluesat/cluesat/sat/sattest"
)

func rounds(usual int) int {
	if testing.Short() {
		return usual / 10
	}
	return usual
}

func TestAnOptimizerTellsTheTruthWheneverItStops(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 15))
	for range rounds(100) {
		f := sattest.Costly(rng, 4+rng.IntN(9))
		sattest.CheckOptimizer(t, gophersat.Backend{}, f)
		sattest.CheckOptimizer(t, plain{gophersat.Backend{}}, f)
	}
}

func TestEachStrategyIsRightByItself(t *testing.T) {
	strategies := []string{"descent", "cores", "relaxation", "neighbourhoods", "local search"}
	solvable, reached := 0, make([]int, len(strategies))
	rng := rand.New(rand.NewPCG(2, 15))
	for range rounds(200) {
		f := sattest.Costly(rng, 4+rng.IntN(9))
		least := sattest.LeastCosts(f)
		if least == nil {
			continue
		}
		solvable++
		for which := range strategies {
			best, err := sat.OptimizeBy(t.Context(), gophersat.Backend{}, f, which, 10_000)
			if err != nil {
				t.Fatal(err)
			}
			if sattest.CheckBest(t, f, least, best); best.Cost[0] == least[0] {
				reached[which]++
			}
		}
	}
	for which, name := range strategies {
		if reached[which] < solvable*3/4 {
			t.Errorf("%s reached %d of %d optima", name, reached[which], solvable)
		}
	}
}

func TestLocalSearchFindsWhatTakesCounting(t *testing.T) {
	const side = 60
	f := &sat.Formula{Vars: side * side}
	for i := range side {
		var row, column, diagonal sat.Sum
		for j := range side {
			row.Add(1, sat.Lit(1+i*side+j))
			column.Add(1, sat.Lit(1+j*side+i))
			diagonal.Add(1, sat.Lit(1+j*side+(i+j)%side))
		}
		for _, line := range []sat.Sum{row, column, diagonal} {
			f.AddLinear(line, side/2, side/2+2)
		}
	}
	m, err := sat.Minimize(t.Context(), gophersat.Backend{Meter: &gophersat.Meter{Budget: 5000}}, f)
	if err != nil || !f.SatisfiedBy(m) {
		t.Errorf("got no model, and %v", err)
	}
}

// Clause learning alone does not finish these.
func TestKnapsacksMatchDynamicProgramming(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 15))
	for range rounds(10) {
		const items, capacity = 50, 10_000
		f := &sat.Formula{Vars: items}
		var load, loss sat.Sum
		most := make([]int, capacity+1) // by room: the value that fits
		for _, item := range f.Shown() {
			weight, value := 1+rng.IntN(1000), 1+rng.IntN(1000)
			load.Add(weight, item)
			loss.Add(-value, item)
			for room := capacity; room >= weight; room-- {
				most[room] = max(most[room], most[room-weight]+value)
			}
		}
		f.AddLinear(load, 0, capacity)
		f.Objectives = []sat.Sum{loss}
		best, err := sat.Optimizer{Backend: gophersat.Backend{Meter: &gophersat.Meter{Budget: 100_000}}}.Optimize(t.Context(), f)
		if err != nil {
			t.Fatal(err)
		}
		sattest.CheckBest(t, f, []int{-most[capacity]}, best)
	}
}
