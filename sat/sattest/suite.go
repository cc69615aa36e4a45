// Package sattest holds the tests that every [sat.Backend] must pass, and the
// random formulas and brute force that they are made of.
package sattest

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/cluesat/cluesat/sat"
)

// A Suite tests one back end against brute force.
type Suite struct {
	Backend sat.Backend

	// Linears says that the back end takes them, and so can minimise too. One
	// that does not must refuse them.
	Linears bool

	// Rounds is how many random formulas each test tries. Zero means 100.
	Rounds int
}

// Run runs each of the suite's tests as a subtest of t.
func (s Suite) Run(t *testing.T) {
	t.Run("edge cases", s.edgeCases)
	t.Run("assumptions and added clauses", s.incremental)
	t.Run("counts", s.counts)
	t.Run("bad input", s.badInput)
	t.Run("cancellation", s.cancellation)
	t.Run("goroutines", s.goroutines)
	if s.Linears {
		t.Run("optima", s.optima)
	}
}

func (s Suite) eachRandom(shape Shape, test func(*rand.Rand, *sat.Formula)) {
	shape.Linears = s.Linears
	for seed := range uint64(cmp.Or(s.Rounds, 100)) {
		rng := rand.New(rand.NewPCG(seed, uint64(shape.Vars)))
		test(rng, Random(rng, shape))
	}
}

func (s Suite) load(t *testing.T, f *sat.Formula) sat.Solver {
	t.Helper()
	solver, err := s.Backend.Load(t.Context(), f)
	if err != nil {
		t.Fatalf("Load: %v", err)
	}
	return solver
}

// verify checks one search by a solver that should by now hold f.
func verify(t *testing.T, solver sat.Solver, f *sat.Formula, assumptions ...sat.Lit) {
	t.Helper()
	assumed, want := assuming(f, assumptions...), sat.Unsatisfiable
	if Satisfiable(assumed) {
		want = sat.Satisfiable
	}
	switch got, err := solver.Solve(t.Context(), assumptions...); {
	case got != want || err != nil:
		t.Fatalf("got %v, %v; want %v for %+v", got, err, want, assumed)
	case got == sat.Satisfiable && !assumed.SatisfiedBy(solver.Model()):
		t.Fatalf("%v is not a model of %+v", solver.Model(), assumed)
	}
}

func (s Suite) edgeCases(t *testing.T) {
	for _, c := range []struct {
		vars    int
		clauses [][]sat.Lit
	}{
		{0, nil}, {5, nil}, {0, [][]sat.Lit{{}}}, {2, [][]sat.Lit{{1, 2}, {}}},
		{9, [][]sat.Lit{{2}}}, {1, [][]sat.Lit{{1}, {-1}}}, {2, [][]sat.Lit{{1, -1}, {2, 2}}},
	} {
		f := &sat.Formula{Vars: c.vars}
		for _, clause := range c.clauses {
			f.Add(clause...)
		}
		verify(t, s.load(t, f), f)
	}
}

func (s Suite) incremental(t *testing.T) {
	s.eachRandom(Shape{Vars: 9}, func(rng *rand.Rand, f *sat.Formula) {
		clauses, grown := f.NumClauses(), f.Clone()
		solver := s.load(t, f)
		verify(t, solver, grown, RandomLits(rng, f.Vars, 1+rng.IntN(3))...)
		verify(t, solver, grown)
		clause := RandomLits(rng, f.Vars, 1+rng.IntN(3))
		solver.Add(clause...)
		grown.Add(clause...)
		verify(t, solver, grown, RandomLits(rng, f.Vars, rng.IntN(2))...)
		if f.NumClauses() != clauses {
			t.Fatal("the solver changed the formula that it was given")
		}
	})
}

func (s Suite) counts(t *testing.T) {
	s.eachRandom(Shape{Vars: 5, Show: true}, func(_ *rand.Rand, f *sat.Formula) {
		if got, err := sat.Count(t.Context(), s.Backend, f); err != nil || got.Int64() != int64(Count(f)) {
			t.Fatalf("got %v, %v; want %d for %+v", got, err, Count(f), f)
		}
	})
}

func (s Suite) optima(t *testing.T) {
	s.eachRandom(Shape{Vars: 7, Objectives: 2}, func(_ *rand.Rand, f *sat.Formula) {
		m, err := sat.Minimize(t.Context(), s.Backend, f)
		want := LeastCosts(f)
		if err != nil || (m == nil) != (want == nil) || m != nil && (!f.SatisfiedBy(m) || !slices.Equal(Costs(f, m), want)) {
			t.Fatalf("got %v, %v; want the costs %v for %+v", m, err, want, f)
		}
	})
	for seed := range uint64(cmp.Or(s.Rounds, 100) / 10) {
		CheckOptimizer(t, s.Backend, Costly(rand.New(rand.NewPCG(seed, 0)), 10))
	}
}

func (s Suite) badInput(t *testing.T) {
	solver := s.load(t, &sat.Formula{Vars: 2})
	solver.Add(3)
	if got, err := solver.Solve(t.Context()); got != sat.Unknown || err == nil {
		t.Errorf("with a variable that the formula lacks: got %v, %v", got, err)
	}
	f := &sat.Formula{Vars: 4}
	f.AddLinear(sat.Tally(1, 2, 3, 4), 2, 2)
	if _, err := s.Backend.Load(t.Context(), f); (err == nil) != s.Linears {
		t.Errorf("with a Linear: got the error %v", err)
	}
}

func (s Suite) cancellation(t *testing.T) {
	solver := s.load(t, Pigeons(20))
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond)
	defer cancel()
	for _, when := range []string{"during", "before"} {
		if got, err := solver.Solve(ctx); got != sat.Unknown || !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("stopped %s the search: got %v, %v", when, got, err)
		}
	}
}

func (s Suite) goroutines(t *testing.T) {
	var wg sync.WaitGroup
	f := Pigeons(5)
	for range 6 {
		wg.Go(func() {
			if m, err := sat.Solve(t.Context(), s.Backend, f); m != nil || err != nil {
				t.Errorf("got %v, %v; want no model", m, err)
			}
		})
	}
	wg.Wait()
}
