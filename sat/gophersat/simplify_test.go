package gophersat_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
	"github.com/cluesat/cluesat/sat/sattest"
)

// withAndWithoutSimplifying runs check for each seed on both kinds of solver.
func withAndWithoutSimplifying(t *testing.T, seeds uint64, check func(*testing.T, sat.Backend, *rand.Rand)) {
	t.Helper()
	if testing.Short() {
		seeds /= 10
	}
	retired := 0
	for _, backend := range []sat.Backend{gophersat.Backend{}, gophersat.Restless{Retired: &retired}} {
		for seed := range seeds {
			check(t, backend, rand.New(rand.NewPCG(seed, 5)))
		}
	}
	if retired < int(seeds)/2 {
		t.Errorf("simplification retired only %d variables", retired)
	}
}

// circuit returns and-gates, exclusive ors and copies, with random clauses on top.
func circuit(rng *rand.Rand, inputs, gates, clauses int) *sat.Formula {
	f := &sat.Formula{Vars: inputs}
	for range gates {
		in := sattest.RandomLits(rng, f.Vars, 2)
		switch a, b, out := in[0], in[1], f.NewVar(); rng.IntN(4) {
		case 0:
			f.Add(-out, a)
			f.Add(out, -a)
		case 1:
			f.Add(-out, a, b)
			f.Add(-out, -a, -b)
			f.Add(out, -a, b)
			f.Add(out, a, -b)
		default:
			f.Add(-out, a)
			f.Add(-out, b)
			f.Add(out, -a, -b)
		}
	}
	for range clauses {
		f.Add(sattest.RandomLits(rng, f.Vars, 3)...)
	}
	return f
}

func TestCountsAndOptimaMatchBruteForce(t *testing.T) {
	withAndWithoutSimplifying(t, 600, func(t *testing.T, backend sat.Backend, rng *rand.Rand) {
		f := sattest.Random(rng, sattest.Shape{Vars: 10, Linears: rng.IntN(3) == 0, Show: true, Objectives: 1})
		if rng.IntN(2) == 0 {
			f = circuit(rng, 4, 6, rng.IntN(10))
			f.Show = f.Shown()[rng.IntN(10):]
		}
		if n, err := sat.Count(t.Context(), backend, f); err != nil || n.Int64() != int64(sattest.Count(f)) {
			t.Fatalf("counted %v, %v in %+v", n, err, f)
		}
		m, err := sat.Minimize(t.Context(), backend, f)
		if err != nil || (m != nil) != sattest.Satisfiable(f) {
			t.Fatalf("got %v, %v in %+v", m, err, f)
		}
		if m != nil && (!f.SatisfiedBy(m) || !slices.Equal(sattest.Costs(f, m), sattest.LeastCosts(f))) {
			t.Fatalf("%v is not the best of %+v", m, f)
		}
	})
}

func TestSimplifyingSolverPassesTheSuite(t *testing.T) {
	sattest.Suite{Backend: gophersat.Restless{}, Linears: true, Rounds: 200}.Run(t)
}

func TestCoresMatchBruteForce(t *testing.T) {
	withAndWithoutSimplifying(t, 500, sattest.CheckSession)
}

// These circuits are too large for brute force, but have many conflicts. A solver
// that has not simplified must agree, while assumptions and clauses restore variables.
func TestSimplifiedCircuitsKeepTheirModels(t *testing.T) {
	for seed := range uint64(40) {
		rng := rand.New(rand.NewPCG(seed, 7))
		f := circuit(rng, 40, 120, 140)
		simplified := load(t, gophersat.Restless{}, f)
		for range 10 {
			assumptions := sattest.RandomLits(rng, f.Vars, rng.IntN(3))
			want, _ := load(t, gophersat.Backend{}, f).Solve(t.Context(), assumptions...)
			got, err := simplified.Solve(t.Context(), assumptions...)
			if got != want || got == sat.Satisfiable && !f.SatisfiedBy(simplified.Model()) {
				t.Fatalf("seed %d: got %v, %v; want %v and a true model", seed, got, err, want)
			}
			clause := sattest.RandomLits(rng, f.Vars, 2)
			f.Add(clause...)
			simplified.Add(clause...)
		}
	}
}
