package components_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/components"
)

func randomFormula(r *rand.Rand, vars, clauses int) *sat.Formula {
	f := &sat.Formula{Vars: vars}
	for range clauses {
		clause := make([]sat.Lit, 3-r.IntN(5)/3-r.IntN(20)/19)
		for i := range clause {
			clause[i] = sat.Lit((1 + r.IntN(vars)) * (2*r.IntN(2) - 1))
		}
		f.Add(clause...)
	}
	return f
}

func byTruthTable(f *sat.Formula) *big.Rat {
	sum, seen := new(big.Rat), make(map[string]bool)
	for bits := range 1 << f.Vars {
		m, key := make(sat.Model, f.Vars), ""
		for i := range m {
			m[i] = bits>>i&1 != 0
		}
		if !f.SatisfiedBy(m) {
			continue
		}
		for _, l := range f.Shown() {
			key += fmt.Sprint(m.Holds(l))
		}
		if !seen[key] {
			seen[key] = true
			sum.Add(sum, f.Weights.OfModel(m, f.Shown()))
		}
	}
	return sum
}

func TestAgainstTruthTables(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 2))
	for range 400 {
		f := randomFormula(r, 1+r.IntN(9), r.IntN(16))
		f.Weights = make(sat.Weights)
		for v := range r.IntN(f.Vars + 1) {
			f.Weights[sat.Lit((v+1)*(2*r.IntN(2)-1))] = big.NewRat(r.Int64N(9)-2, 1+r.Int64N(6))
			f.Weights[sat.Lit(v+1)] = big.NewRat(r.Int64N(5), 1+r.Int64N(6))
		}
		if r.IntN(2) == 0 {
			f.Show = f.Shown()[:r.IntN(f.Vars+1)]
		}
		got, err := components.Count(t.Context(), f, components.Options{MaxBytes: 8000})
		if want := byTruthTable(f); err != nil || got.Cmp(want) != 0 {
			t.Fatalf("%+v counts %v, %v, want %v", f, got, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	f := &sat.Formula{Vars: 200}
	for v := range sat.Lit(199) {
		f.Add(v+1, v+2, (v*7)%200+1)
	}
	for want, o := range map[error]components.Options{sat.ErrGaveUp: {MaxBytes: 1 << 20, MaxSteps: 100}, sat.ErrMemory: {MaxBytes: 40_000}} {
		if _, err := components.Count(t.Context(), f, o); !errors.Is(err, want) {
			t.Errorf("%+v gives %v, want %v", o, err, want)
		}
	}
}

func ExampleCount() {
	f := &sat.Formula{Vars: 2}
	f.Weights = sat.Weights{1: big.NewRat(1, 4), -1: big.NewRat(3, 4)}
	f.Add(1, 2)
	fmt.Println(components.Count(context.Background(), f, components.Options{MaxBytes: 1 << 20}))
	// Output: 5/4 <nil>
}
