package sat_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/sattest"
)

func TestLinearMeansWhatItsSumSays(t *testing.T) {
	const vars = 4
	lit := rapid.SampledFrom([]sat.Lit{1, -1, 2, -2, 3, -3, 4, -4, sat.True, sat.False})
	term := rapid.Custom(func(t *rapid.T) sat.Term {
		return sat.Term{Weight: rapid.IntRange(-4, 4).Draw(t, "weight"), Lit: lit.Draw(t, "lit")}
	})
	bound := rapid.OneOf(rapid.IntRange(-8, 8), rapid.SampledFrom([]int{math.MinInt, math.MaxInt}))
	for seed := range 2000 {
		sum := sat.Sum{Base: seed%5 - 2, Terms: rapid.SliceOfN(term, 0, 7).Example(seed)}
		least, most := bound.Example(seed), bound.Example(seed+1)
		f := &sat.Formula{Vars: vars}
		f.AddLinear(sum, least, most)
		for m := range sattest.Models(&sat.Formula{Vars: vars}) {
			if value := sum.Value(m); f.SatisfiedBy(m) != (least <= value && value <= most) {
				t.Fatalf("%d ≤ %v ≤ %d is misjudged in %v", least, sum, most, m)
			}
		}
	}
}

func TestValidateRefuses(t *testing.T) {
	for name, spoil := range map[string]func(*sat.Formula){
		"literal 0":          func(f *sat.Formula) { f.Add(0) },
		"unknown variable":   func(f *sat.Formula) { f.Add(1, -3) },
		"unknown shown":      func(f *sat.Formula) { f.Show = []sat.Lit{9} },
		"negative count":     func(f *sat.Formula) { f.Vars = -1 },
		"overflowing weight": func(f *sat.Formula) { f.AddLinear(sat.Tally(1, 2).Times(math.MaxInt), 0, 1) },
		"repeated term":      func(f *sat.Formula) { f.Linears = []sat.Linear{{Terms: sat.Tally(1, -1).Terms, Max: 1}} },
		"negative weight":    func(f *sat.Formula) { f.Linears = []sat.Linear{{Terms: sat.Tally(1, 2).Times(-1).Terms}} },
		"constant term":      func(f *sat.Formula) { f.Linears = []sat.Linear{{Terms: sat.Tally(1, sat.True).Terms, Max: 1}} },
		"bound past total":   func(f *sat.Formula) { f.Linears = []sat.Linear{{Terms: sat.Tally(1, 2).Terms, Min: 3, Max: 3}} },
	} {
		f := &sat.Formula{Vars: 2}
		if spoil(f); f.Validate() == nil {
			t.Errorf("%s: got no error", name)
		}
	}
}
