package gophersat_test

import (
	"math/rand/v2"
	"testing"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
	"github.com/cluesat/cluesat/sat/sattest"
)

func TestLongListsHaveEachAnswerOnce(t *testing.T) {
	const vars = 12
	long := 0
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		f := &sat.Formula{Vars: vars, Show: []sat.Lit{}}
		for range 10 + random.IntN(20) {
			f.Add(sattest.RandomLits(random, vars, 3)...)
		}
		f.AddLinear(sat.Tally(sattest.RandomLits(random, vars, 6)...), 2, 4)
		for _, v := range random.Perm(vars)[random.IntN(5):] {
			f.Show = append(f.Show, sat.Lit(v+1))
		}
		want := sattest.Count(f)
		if want > 50 {
			long++
		}
		for _, backend := range []sat.Backend{gophersat.Backend{}, gophersat.Restless{}} {
			listed, distinct := 0, map[int]bool{}
			for m, err := range sat.Models(t.Context(), backend, f) {
				if err != nil || !f.SatisfiedBy(m) {
					t.Fatalf("seed %d: got %v, %v", seed, m, err)
				}
				var answer sat.Sum
				for _, v := range f.Show {
					answer.Add(1<<v, v)
				}
				listed, distinct[answer.Value(m)] = listed+1, true
			}
			if listed != want || len(distinct) != want {
				t.Fatalf("seed %d, %T: listed %d answers, %d of them distinct; want %d", seed, backend, listed, len(distinct), want)
			}
		}
	}
	if long < 20 {
		t.Errorf("only %d of the lists were long", long)
	}
}
