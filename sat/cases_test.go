package sat_test

import (
	"math/rand/v2"
	"testing"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
)

func TestCasesKeepTheModels(t *testing.T) {
	const vars = 6
	random := rand.New(rand.NewPCG(7, 8))
	someLits := func(n int) (lits []sat.Lit) {
		for range n {
			l := sat.Lit(1 + random.IntN(vars+1))
			if l > vars {
				l = sat.True
			}
			lits = append(lits, l*sat.Lit(1-2*random.IntN(2)))
		}
		return lits
	}
	for range 300 {
		f := &sat.Formula{Vars: vars}
		for range random.IntN(6) {
			f.Add(someLits(1 + random.IntN(3))...)
		}
		want, err := sat.Count(t.Context(), gophersat.Backend{}, f)
		if err != nil {
			t.Fatal(err)
		}
		for range 1 + random.IntN(3) {
			f.Cases = append(f.Cases, someLits(random.IntN(4)))
		}
		var listed int64
		for m, err := range sat.Models(t.Context(), gophersat.Backend{}, f) {
			if listed++; err != nil || !f.SatisfiedBy(m) {
				t.Fatalf("with the cases %v: the model %v, %v", f.Cases, m, err)
			}
		}
		counted, err := sat.Counter{Backend: gophersat.Backend{}, Jobs: 2}.Count(t.Context(), f)
		if err != nil || counted.Cmp(want) != 0 || listed != want.Int64() {
			t.Fatalf("with the cases %v: %d listed and %v counted (%v), want %v", f.Cases, listed, counted, err, want)
		}
	}
}
