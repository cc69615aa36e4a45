package gophersat_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/crillab/gophersat/solver"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
	"github.com/cluesat/cluesat/sat/sattest"
)

func queens(n int) *sat.Formula {
	f := &sat.Formula{Vars: n * n}
	lines := make([][]sat.Lit, 6*n)
	for cell := range n * n {
		x, y := cell%n, cell/n
		for _, line := range []int{x, n + y, 2*n + x + y, 5*n + x - y} {
			for _, other := range lines[line] {
				f.Add(-other, sat.Lit(-cell-1))
			}
			lines[line] = append(lines[line], sat.Lit(cell+1))
		}
	}
	for _, line := range lines[:2*n] {
		f.Add(line...)
	}
	return f
}

func load(t *testing.T, backend sat.Backend, f *sat.Formula) sat.Solver {
	t.Helper()
	s, err := backend.Load(t.Context(), f)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// gophersat's own Enumerate finds 108, and its solvers share a buffer.
func TestManyGoroutinesCountQueensBesideGophersatItself(t *testing.T) {
	var wg sync.WaitGroup
	var pigeons [][]int
	for clause := range sattest.Pigeons(6).Clauses() {
		var numbers []int
		for _, l := range clause {
			numbers = append(numbers, int(l))
		}
		pigeons = append(pigeons, numbers)
	}
	wg.Go(func() {
		if status := solver.New(solver.ParseSlice(pigeons)).Solve(); status != solver.Unsat {
			t.Errorf("gophersat itself got %v", status)
		}
	})
	for range 8 {
		wg.Go(func() {
			if n, err := sat.Count(t.Context(), gophersat.Backend{}, queens(8)); err != nil || n.Int64() != 92 {
				t.Errorf("got %v, %v; want 92", n, err)
			}
		})
	}
	wg.Wait()
}

// gophersat's own Minimize finds 0.
func TestMinimumOfAPositiveSum(t *testing.T) {
	sum := sat.Sum{Terms: []sat.Term{{Weight: 1, Lit: 1}, {Weight: 2, Lit: 2}, {Weight: 3, Lit: 3}}}
	f := &sat.Formula{Vars: 3, Objectives: []sat.Sum{sum}}
	f.AddLinear(sum, 1, math.MaxInt)
	if m, err := sat.Minimize(t.Context(), gophersat.Backend{}, f); err != nil || sum.Value(m) != 1 {
		t.Errorf("got %v, %v; want a sum of 1", m, err)
	}
}

// gophersat's own ParseCardConstrs finds a model.
func TestUnitsAgainstAtMostOne(t *testing.T) {
	f := &sat.Formula{Vars: 4}
	for _, unit := range []sat.Lit{1, 2, -3} {
		f.Add(unit)
	}
	f.AddLinear(sat.Tally(1, 2, 3, 4), 0, 1)
	if status, err := load(t, gophersat.Backend{}, f).Solve(t.Context()); status != sat.Unsatisfiable {
		t.Errorf("got %v, %v", status, err)
	}
}

// gophersat's own constraints keep 30 bits for a bound.
func TestBoundPastThirtyBits(t *testing.T) {
	f := &sat.Formula{Vars: 3}
	f.AddLinear(sat.Sum{Terms: []sat.Term{{Weight: 1 << 50, Lit: 1}, {Weight: 1<<50 + 1, Lit: 2}, {Weight: 1<<50 - 1, Lit: 3}}}, 1<<51, math.MaxInt)
	if count, err := sat.Count(t.Context(), gophersat.Backend{}, f); err != nil || count.Int64() != 3 {
		t.Errorf("got %v, %v", count, err)
	}
}

func TestUnknownVariableIsAnError(t *testing.T) {
	s := load(t, gophersat.Backend{}, queens(4))
	s.Add(17)
	if status, err := s.Solve(t.Context()); status != sat.Unknown || err == nil {
		t.Errorf("got %v, %v", status, err)
	}
}

// cancelAfter is a context that is cancelled once a meter has passed a count.
type cancelAfter struct {
	context.Context
	meter     *gophersat.Meter
	conflicts int64
}

func (c cancelAfter) Err() error {
	if c.meter.Conflicts.Load() >= c.conflicts {
		return context.Canceled
	}
	return nil
}

func TestSearchStopsAndResumes(t *testing.T) {
	meter := new(gophersat.Meter)
	s := load(t, gophersat.Backend{Meter: meter}, sattest.Pigeons(7))
	status, err := s.Solve(cancelAfter{t.Context(), meter, 100})
	if status != sat.Unknown || !errors.Is(err, context.Canceled) || meter.Conflicts.Load() > 120 {
		t.Errorf("cancelled: got %v, %v after %d conflicts", status, err, meter.Conflicts.Load())
	}
	meter.Budget = 300
	status, err = s.Solve(t.Context())
	if status != sat.Unknown || !errors.Is(err, sat.ErrGaveUp) || meter.Conflicts.Load() != 300 {
		t.Errorf("on a budget: got %v, %v after %d conflicts", status, err, meter.Conflicts.Load())
	}
	meter.Budget = 0
	if status, err = s.Solve(t.Context()); status != sat.Unsatisfiable {
		t.Errorf("at last: got %v, %v", status, err)
	}
}

// Clauses are added in mid-search, with repeats, between solves under assumptions.
func TestIncrementalUseMatchesBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for round := range 1500 {
		f := &sat.Formula{Vars: 2 + r.IntN(9)}
		for range r.IntN(2 * f.Vars) {
			f.Add(sattest.RandomLits(r, f.Vars, 2+r.IntN(3))...)
		}
		for range r.IntN(4) {
			sum := sat.Tally(sattest.RandomLits(r, f.Vars, 2+r.IntN(8))...)
			for i := range len(sum.Terms) * r.IntN(2) {
				sum.Terms[i].Weight = r.IntN(9) - 2
			}
			least, most := sum.Range()
			middle := (least + most) / 2
			f.AddLinear(sum, middle-r.IntN(3), middle+r.IntN(3))
		}
		s := load(t, gophersat.Backend{}, f)
		for range 12 {
			assumptions := sattest.RandomLits(r, f.Vars, r.IntN(2)*r.IntN(4))
			assumed := f.Clone()
			for _, l := range assumptions {
				assumed.Add(l)
			}
			status, err := s.Solve(t.Context(), assumptions...)
			found := status == sat.Satisfiable
			if err != nil || found != sattest.Satisfiable(assumed) || found && !assumed.SatisfiedBy(s.Model()) {
				t.Fatalf("round %d: got %v, %v, %v", round, status, s.Model(), err)
			}
			for range r.IntN(3) {
				clause := sattest.RandomLits(r, f.Vars, 1+r.IntN(6))
				for i := range len(clause) * r.IntN(2) {
					if found {
						clause[i] = -s.Model().Pick(clause[i])
					}
				}
				f.Add(clause...)
				s.Add(clause...)
			}
		}
	}
}

func BenchmarkCountTenQueens(b *testing.B) {
	f := queens(10)
	for b.Loop() {
		if _, err := sat.Count(b.Context(), gophersat.Backend{}, f); err != nil {
			b.Fatal(err)
		}
	}
}
