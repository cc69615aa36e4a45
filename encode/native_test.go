package encode_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
)

// Long ones are left whole, and clause learning has to reason from them.
func TestLongAtMostOneCountsTheSameWhole(t *testing.T) {
	const vars = 48
	random := rand.New(rand.NewPCG(9, 10))
	for range 10 {
		f := &sat.Formula{Vars: vars}
		some := func(n int) (lits []sat.Lit) {
			for _, v := range random.Perm(vars)[:n] {
				lits = append(lits, sat.Lit(v+1))
			}
			return lits
		}
		for range 7 {
			f.AddLinear(sat.Tally(some(24+random.IntN(4))...), random.IntN(2), 1)
			f.Add(append(some(3), -some(1)[0])...)
		}
		want, err := sat.Count(t.Context(), encode.Backend(gophersat.Backend{}, encode.Encodings{}), f)
		if err != nil {
			t.Fatal(err)
		}
		got, err := sat.Count(t.Context(), encode.Backend(gophersat.Backend{}, encode.Encodings{Cardinality: encode.Native}), f)
		if err != nil || got.Cmp(want) != 0 {
			t.Fatalf("%v models (%v), want %v", got, err, want)
		}
	}
}

func TestHugeAtMostOneBecomesClauses(t *testing.T) {
	for length, want := range map[int]int{1000: 1, 5000: 0} {
		f := &sat.Formula{Vars: length}
		f.AddLinear(sat.Tally(f.Shown()...), 0, 1)
		var whole linearCounter
		if _, err := encode.Backend(&whole, encode.Encodings{Cardinality: encode.Native}).Load(t.Context(), f); err != nil || int(whole) != want {
			t.Errorf("of %d: %d are left whole (%v), want %d", length, whole, err, want)
		}
	}
}

type linearCounter int

func (n *linearCounter) Load(ctx context.Context, f *sat.Formula) (sat.Solver, error) {
	*n = linearCounter(len(f.Linears))
	return gophersat.Backend{}.Load(ctx, f)
}
