package bdd

import (
	"context"
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
	"github.com/cluesat/cluesat/sat/sattest"
)

func wantCount(t testing.TB, f *sat.Formula, maxBytes int, want *big.Int) {
	t.Helper()
	if got, err := Count(t.Context(), f, maxBytes); err != nil || got.Cmp(want) != 0 {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

// Small budgets leave hidden variables to the sweep, at every stage of elimination.
func TestAgainstBruteForce(t *testing.T) {
	for seed := range uint64(4000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		f := sattest.Random(rng, sattest.Shape{Vars: 11, Linears: seed%2 == 0, Show: true})
		got, err := count(t.Context(), f, limits{maxNodes: 1 << 12, steps: 1 << rng.IntN(10)})
		if want := sattest.Count(f); err != nil || got.Int64() != int64(want) {
			t.Fatalf("seed %d: got %v, %v; want %d", seed, got, err, want)
		}
	}
}

// These fill their tables many times over.
func TestAgainstASolver(t *testing.T) {
	for seed := range uint64(40) {
		rng := rand.New(rand.NewPCG(seed, 1))
		f := randomClauses(rng, 24, 55)
		f.Show = f.Shown()[:9]
		want, err := sat.Count(t.Context(), gophersat.Backend{}, f)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := count(t.Context(), f, limits{maxNodes: 1 << 14, steps: 300}); err != nil || got.Cmp(want) != 0 {
			t.Fatalf("seed %d: got %v, %v; want %v", seed, got, err, want)
		}
	}
}

func randomClauses(rng *rand.Rand, vars, clauses int) *sat.Formula {
	f := &sat.Formula{Vars: vars}
	lit := func() sat.Lit { return sat.Lit((1 + rng.IntN(vars)) * (2*rng.IntN(2) - 1)) }
	for range clauses {
		f.Add(lit(), lit(), lit())
	}
	return f
}

func queens(n int) *sat.Formula {
	f := &sat.Formula{Vars: n * n}
	lines := make([]sat.Sum, 6*n)
	for cell := range n * n {
		x, y := cell%n, cell/n
		for _, line := range []int{x, n + y, 2*n + x + y, 5*n + x - y} {
			lines[line].Add(1, sat.Lit(cell+1))
		}
	}
	for i, line := range lines {
		if i < 2*n {
			f.AddLinear(line, 1, 1)
		} else {
			f.AddLinear(line, 0, 1)
		}
	}
	return f
}

func TestQueensFromManyGoroutines(t *testing.T) {
	var wg sync.WaitGroup
	for n, want := range map[int]int64{3: 0, 5: 10, 6: 4, 7: 40, 8: 92} {
		wg.Go(func() { wantCount(t, queens(n), 0, big.NewInt(want)) })
	}
	wg.Wait()
}

// No two neighbours on a path are both true, however the path is numbered.
func TestOrderIsFoundForAShuffledPath(t *testing.T) {
	const n = 2000
	f := &sat.Formula{Vars: n}
	path := rand.New(rand.NewPCG(1, 2)).Perm(n)
	shorter, want := big.NewInt(1), big.NewInt(2)
	for i := 1; i < n; i++ {
		f.Add(sat.Lit(-path[i-1]-1), sat.Lit(-path[i]-1))
		shorter, want = want, shorter.Add(shorter, want)
	}
	wantCount(t, f, 16<<20, want)
}

func TestLinears(t *testing.T) {
	half := &sat.Formula{Vars: 100}
	half.AddLinear(sat.Tally(half.Shown()...), 50, 50)
	wantCount(t, half, 0, new(big.Int).Binomial(100, 50))

	var number sat.Sum
	between := new(sat.Formula)
	for bit := range 59 {
		number.Add(1<<bit, between.NewVar())
	}
	between.AddLinear(number, 123_456_789, 400_000_000_123_456_788)
	wantCount(t, between, 0, big.NewInt(400_000_000_000_000_000))
}

func TestShowMayRepeatAndNegate(t *testing.T) {
	f := &sat.Formula{Vars: 200, Show: []sat.Lit{1, -1, 2, 150, 150, sat.True}}
	f.Add(1, 2)
	wantCount(t, f, 0, big.NewInt(6))
}

func TestMemoryCeiling(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	knapsack, weights := new(sat.Formula), sat.Sum{}
	for range 60 {
		weights.Add(rng.IntN(1<<50), knapsack.NewVar())
	}
	knapsack.AddLinear(weights, 15<<50, 15<<50)
	for name, f := range map[string]*sat.Formula{
		"clauses": randomClauses(rng, 200, 500), "knapsack": knapsack, "variables": {Vars: sat.MaxVars},
	} {
		if got, err := Count(t.Context(), f, 4<<20); got != nil || !errors.Is(err, sat.ErrMemory) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestCancellationLeavesNoGoroutine(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond)
	defer cancel()
	before := runtime.NumGoroutine()
	got, err := Count(ctx, randomClauses(rand.New(rand.NewPCG(5, 6)), 200, 500), math.MaxInt)
	if got != nil || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, %v", got, err)
	}
	if after := runtime.NumGoroutine(); after > before+1 { // the timer's may still be ending
		t.Errorf("%d goroutines became %d", before, after)
	}
}

func TestBadFormulasAreRefused(t *testing.T) {
	for _, f := range []*sat.Formula{{Vars: 1, Show: []sat.Lit{2}}, {Vars: 1, Lazy: make([]sat.Lazy, 1)}} {
		if got, err := Count(t.Context(), f, 0); err == nil {
			t.Errorf("got %v for %+v", got, f)
		}
	}
}

func BenchmarkQueens(b *testing.B) {
	for b.Loop() {
		wantCount(b, queens(9), 0, big.NewInt(352))
	}
}
