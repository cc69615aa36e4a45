package encode_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// implied returns the literals that hold in every model that agrees with assumed,
// and whether there is such a model.
func implied(models []sat.Model, assumed, candidates []sat.Lit) (forced []sat.Lit, possible bool) {
	forced = slices.Concat(candidates, sat.Negate(candidates))
	for _, m := range models {
		fails := func(l sat.Lit) bool { return !m.Holds(l) }
		if !slices.ContainsFunc(assumed, fails) {
			forced, possible = slices.DeleteFunc(forced, fails), true
		}
	}
	return forced, possible
}

// checkPropagation fails unless unit propagation from assumed finds all that
// follows in the models about the candidates.
func checkPropagation(t *testing.T, o oracle, models []sat.Model, assumed, candidates []sat.Lit, what any) {
	t.Helper()
	known := o.propagate(assumed)
	if known == nil {
		return // the truth tables show that conflicts are real
	}
	forced, possible := implied(models, assumed, candidates)
	if !possible {
		t.Fatalf("%v: no conflict under %v", what, assumed)
	}
	for _, l := range forced {
		if !known.holds(l) {
			t.Fatalf("%v: %v does not propagate to %d", what, assumed, l)
		}
	}
}

func checkArcConsistent(t *testing.T, o oracle, vars int, holds func(sat.Model) bool, what any) {
	t.Helper()
	var models []sat.Model
	for lits := range assignments(vars, false) {
		if m := modelOf(lits); holds(m) {
			models = append(models, m)
		}
	}
	all := mixedLiterals(1, vars)
	for assumed := range assignments(vars, true) {
		checkPropagation(t, o, models, assumed, all, what)
	}
}

// Large enough for the recursion of commander and product.
func TestAtMostOneIsArcConsistent(t *testing.T) {
	eachEncoding(t, atMostOnes, func(t *testing.T, e encode.Encodings) {
		for _, n := range append(interval(2, 30), 450) {
			if n > 30 && e.AtMostOne != encode.Product {
				continue
			}
			lits, cond := mixedLiterals(1, n), sat.Lit(n+1)
			o := lowerClaims(t, e, n+1, claim{cond, sat.Tally(lits...), 0, 1})
			for i, l := range lits {
				known := o.propagate([]sat.Lit{cond, l})
				if known == nil || slices.ContainsFunc(lits, func(m sat.Lit) bool { return m != l && !known.holds(-m) }) {
					t.Fatalf("literal %d of %d does not rule out the others", i, n)
				}
				if known = o.propagate([]sat.Lit{l, lits[(i+1)%n]}); known == nil || !known.holds(-cond) {
					t.Fatalf("literal %d of %d and the next do not refute the condition", i, n)
				}
			}
		}
	})
}

func TestCardinalityIsArcConsistent(t *testing.T) {
	eachEncoding(t, cardinalities, func(t *testing.T, e encode.Encodings) {
		for n := 4; n <= 6; n++ {
			for k := range tuples(interval(0, n), interval(0, n)) {
				for _, cond := range []sat.Lit{sat.True, 6} {
					if c := (claim{cond, sat.Tally(mixedLiterals(1, n)...), k[0], k[1]}); cond.Var() > n {
						checkArcConsistent(t, lowerClaims(t, e, 6, c), 6, c.holds, c)
					}
				}
			}
		}
	})
}

func TestLargerCountsPropagateAtTheirBounds(t *testing.T) {
	eachEncoding(t, cardinalities, func(t *testing.T, e encode.Encodings) {
		random := rand.New(rand.NewPCG(7, 8))
		for n := 7; n < 32; n++ {
			for k := 1; k < n; k++ {
				lits := mixedLiterals(1, n)
				least := random.IntN(k+1) * (k % 2)
				o := lowerClaims(t, e, n, claim{sat.True, sat.Tally(lits...), least, k})
				random.Shuffle(n, func(i, j int) { lits[i], lits[j] = lits[j], lits[i] })
				for _, split := range [][2][]sat.Lit{{lits[:k], sat.Negate(lits[k:])}, {sat.Negate(lits[least:]), lits[:least]}} {
					known := o.propagate(split[0])
					if known == nil || slices.ContainsFunc(split[1], func(l sat.Lit) bool { return !known.holds(l) }) {
						t.Fatalf("%d to %d of %d: %v does not propagate to %v", least, k, n, split[0], split[1])
					}
				}
			}
		}
	})
}

func TestWeightsAreArcConsistentOnEachSide(t *testing.T) {
	eachEncoding(t, []string{"auto", "bdd", "gte"}, func(t *testing.T, e encode.Encodings) {
		random := rand.New(rand.NewPCG(9, 10))
		for round := range 80 {
			const n = 6
			lits := mixedLiterals(1, n)
			c := randomClaim(random, lits)
			claims := []claim{c}
			if round%2 == 1 {
				claims = append(claims, claim{sat.True, sat.Tally(lits[:3]...), 0, 1})
			}
			o := lowerClaims(t, e, n, claims...)
			for _, side := range []claim{{c.cond, c.sum, c.least, math.MaxInt}, {c.cond, c.sum, math.MinInt, c.most}} {
				checkArcConsistent(t, o, n, side.holds, c)
			}
		}
	})
}

func TestAdderRefutesByPropagationOnceAllTermsAreKnown(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	for range 100 {
		c := randomClaim(random, mixedLiterals(1, 6))
		o := lowerClaims(t, parse(t, "adder"), 6, c)
		for lits := range assignments(6, false) {
			if got := o.propagate(lits) != nil; got != c.holds(modelOf(lits)) {
				t.Fatalf("%v under %v: free of conflict is %v", c, lits, got)
			}
		}
	}
}

func TestGatesAreArcConsistent(t *testing.T) {
	gates := map[string]func(b *encode.Builder) (sat.Lit, func(m sat.Model) bool){
		"and": func(b *encode.Builder) (sat.Lit, func(m sat.Model) bool) {
			return b.And(1, 2, 3), func(m sat.Model) bool { return m[0] && m[1] && m[2] }
		},
		"xor": func(b *encode.Builder) (sat.Lit, func(m sat.Model) bool) {
			return b.Xor(1, 2), func(m sat.Model) bool { return m[0] != m[1] }
		},
		"if": func(b *encode.Builder) (sat.Lit, func(m sat.Model) bool) {
			return b.IfThenElse(1, 2, 3), func(m sat.Model) bool { return m[0] && m[1] || !m[0] && m[2] }
		},
	}
	for name, gate := range gates {
		var out sat.Lit
		var value func(sat.Model) bool
		f := build(t, encode.Encodings{}, func(b *encode.Builder) {
			b.Bools(3)
			out, value = gate(b)
		})
		holds := func(m sat.Model) bool { return m.Holds(out) == value(m) }
		checkArcConsistent(t, lowered(t, f, encode.Encodings{}), 4, holds, name)
	}
}
