package sat_test

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
	"github.com/cluesat/cluesat/sat/sattest"
)

var backend = gophersat.Backend{}

func TestFoldKeepsTheModels(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		f := sattest.Random(r, sattest.Shape{Vars: 8, Linears: true, Show: true, Objectives: 2})
		folded := f.Clone()
		renaming, err := folded.Fold(t.Context())
		if err != nil || folded.Validate() != nil || sattest.Count(folded) != sattest.Count(f) {
			t.Fatalf("%+v became %+v, %v", f, folded, err)
		}
		for m := range sattest.Models(folded) {
			if whole := renaming.Unfold(m); !f.SatisfiedBy(whole) || !slices.Equal(sattest.Costs(f, whole), sattest.Costs(folded, m)) {
				t.Fatalf("%v of %+v does not unfold to a like model of %+v", m, folded, f)
			}
		}
	}
}

func TestFoldFollowsAChainAgainstItsOrder(t *testing.T) {
	f := &sat.Formula{Vars: 100_000}
	for v := sat.Lit(1); v < 100_000; v++ {
		f.Add(v, -v-1)
	}
	if _, err := f.Fold(t.Context(), 100_000); err != nil || f.Vars != 0 || f.NumClauses() != 0 {
		t.Errorf("%d variables and %d clauses are left: %v", f.Vars, f.NumClauses(), err)
	}
}

// halfTrue has C(16, 8) models, which is enough to be split many times.
func halfTrue() *sat.Formula {
	f := &sat.Formula{Vars: 16}
	f.AddLinear(sat.Tally(f.Shown()...), 8, 8)
	return f
}

// watchful records the most clauses that any one solver was given after loading.
type watchful struct {
	sat.Solver
	added int
	most  *int
}

func (w watchful) Load(ctx context.Context, f *sat.Formula) (_ sat.Solver, err error) {
	w.Solver, err = backend.Load(ctx, f)
	return &w, err
}

func (w *watchful) Add(clause ...sat.Lit) {
	w.added++
	*w.most = max(*w.most, w.added)
	w.Solver.Add(clause...)
}

func TestBlockingClausesDoNotPileUp(t *testing.T) {
	f, seen, most := halfTrue(), make(map[[16]bool]bool), 0
	for m, err := range sat.Models(t.Context(), watchful{most: &most}, f) {
		if err != nil || !f.SatisfiedBy(m) || seen[[16]bool(m)] {
			t.Fatalf("after %d models: %v, %v", len(seen), m, err)
		}
		seen[[16]bool(m)] = true
	}
	if len(seen) != 12870 || most > 400 {
		t.Errorf("got %d models, and %d blocking clauses in one solver", len(seen), most)
	}
}

func TestCountOnSeveralCores(t *testing.T) {
	three := func(sat.Model) (*big.Int, error) { return big.NewInt(3), nil }
	n, err := sat.Counter{Backend: backend, Jobs: 4, Weight: three}.Count(t.Context(), halfTrue())
	if err != nil || n.Int64() != 3*12870 {
		t.Errorf("got %v, %v", n, err)
	}
}

func TestFreeVariablesDoubleTheCount(t *testing.T) {
	f := &sat.Formula{Vars: 102}
	f.Add(1, 2)
	n, err := sat.Count(t.Context(), backend, f)
	if want := new(big.Int).Lsh(big.NewInt(3), 100); err != nil || n.Cmp(want) != 0 {
		t.Errorf("got %v, %v; want %v", n, err, want)
	}
}

func TestStoppedCountIsNoNumber(t *testing.T) {
	limited := gophersat.Backend{Meter: &gophersat.Meter{Budget: 10}}
	if n, err := sat.Count(t.Context(), limited, sattest.Pigeons(8)); n != nil || !errors.Is(err, sat.ErrGaveUp) {
		t.Errorf("got %v, %v", n, err)
	}
}

// Half the clauses are held back as a lazy constraint, with a repair that guesses.
func TestLazyClausesCountAsMuchAsOthers(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 500 {
		whole := sattest.Random(r, sattest.Shape{Vars: 8, Show: true})
		f := &sat.Formula{Vars: whole.Vars, Show: whole.Show}
		var held [][]sat.Lit
		for clause := range whole.Clauses() {
			if r.IntN(2) == 0 {
				f.Add(clause...)
			} else {
				held = append(held, clause)
			}
		}
		cuts := func(m sat.Model) [][]sat.Lit {
			return slices.DeleteFunc(slices.Clone(held), func(c []sat.Lit) bool { return slices.ContainsFunc(c, m.Holds) })
		}
		repair := func(m sat.Model) {
			for _, l := range slices.Concat(cuts(m)...) {
				m.Set(l)
			}
		}
		f.Lazy = []sat.Lazy{{Cuts: cuts, Repair: repair}}
		if n, err := sat.Count(t.Context(), backend, f); err != nil || n.Int64() != int64(sattest.Count(whole)) {
			t.Fatalf("got %v, %v for %+v", n, err, whole)
		}
	}
}
