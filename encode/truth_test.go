package encode_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// A claim is a constraint to test: if cond, then least ≤ sum ≤ most.
type claim struct {
	cond        sat.Lit
	sum         sat.Sum
	least, most int
}

func (c claim) holds(m sat.Model) bool {
	value := c.sum.Value(m)
	return !m.Holds(c.cond) || c.least <= value && value <= c.most
}

func lowerClaims(t *testing.T, e encode.Encodings, vars int, claims ...claim) oracle {
	t.Helper()
	return lowered(t, build(t, e, func(b *encode.Builder) {
		b.Bools(vars)
		for _, c := range claims {
			b.BetweenIf(c.cond, c.sum, c.least, c.most)
		}
	}), e)
}

func checkTruthTable(t *testing.T, e encode.Encodings, vars int, claims ...claim) {
	t.Helper()
	o := lowerClaims(t, e, vars, claims...)
	for lits := range assignments(vars, false) {
		m := modelOf(lits)
		want := !slices.ContainsFunc(claims, func(c claim) bool { return !c.holds(m) })
		if got := o.satisfiable(lits); got != want {
			t.Fatalf("%v under %v: satisfiable is %v, want %v", claims, lits, got, want)
		}
	}
}

// mixedLiterals returns n variables from first on, with every third negated.
func mixedLiterals(first, n int) []sat.Lit {
	lits := make([]sat.Lit, n)
	for i := range lits {
		if lits[i] = sat.Lit(first + i); i%3 == 1 {
			lits[i] *= -1
		}
	}
	return lits
}

func TestAtMostOneTruthTables(t *testing.T) {
	eachEncoding(t, atMostOnes, func(t *testing.T, e encode.Encodings) {
		for n := range 10 {
			for _, c := range []claim{{least: 0, most: 1}, {least: 1, most: 1}, {least: n - 1, most: n}, {least: n - 1, most: n - 1}} {
				for _, c.cond = range []sat.Lit{sat.True, 1} {
					c.sum = sat.Tally(mixedLiterals(2, n)...)
					checkTruthTable(t, e, n+1, c)
				}
			}
		}
	})
}

func TestCardinalityTruthTables(t *testing.T) {
	eachEncoding(t, cardinalities, func(t *testing.T, e encode.Encodings) {
		for n := range 8 {
			sum := sat.Tally(mixedLiterals(1, n)...)
			for k := range tuples(interval(-1, n+1), interval(-1, n+1)) {
				checkTruthTable(t, e, n, claim{sat.True, sum, k[0], k[1]})
				checkTruthTable(t, e, n+1, claim{sat.Lit(n + 1), sum, k[0], k[1]})
			}
		}
	})
}

// Trees and networks of every shape, too large for a whole truth table.
func TestLargerCountsAtEveryValue(t *testing.T) {
	eachEncoding(t, cardinalities, func(t *testing.T, e encode.Encodings) {
		random := rand.New(rand.NewPCG(1, 2))
		for n := 8; n < 48; n++ {
			lits := mixedLiterals(1, n)
			least := random.IntN(n) * (n % 2)
			c := claim{sat.True, sat.Tally(lits...), least, least + random.IntN(n-least+1)}
			o := lowerClaims(t, e, n, c)
			for count := range n + 1 {
				random.Shuffle(n, func(i, j int) { lits[i], lits[j] = lits[j], lits[i] })
				assumed := slices.Concat(lits[:count], sat.Negate(lits[count:]))
				if got := o.satisfiable(assumed); got != c.holds(modelOf(assumed)) {
					t.Fatalf("%d to %d of %d with %d true: satisfiable is %v", c.least, c.most, n, count, got)
				}
			}
		}
	})
}

func TestRepeatedNegatedAndConstantLiterals(t *testing.T) {
	pool := []sat.Lit{1, -1, 2, -3, sat.True, sat.False}
	eachEncoding(t, everyLowering, func(t *testing.T, e encode.Encodings) {
		for lits := range tuples(pool, pool, pool[2:]) {
			sum := sat.Tally(append([]sat.Lit{4, 3}, lits...)...)
			for k := range tuples(interval(0, 3), interval(1, 4)) {
				checkTruthTable(t, e, 4, claim{sat.True, sum, k[0], k[1]})
			}
		}
	})
}

func TestAllSmallWeights(t *testing.T) {
	eachEncoding(t, weighted, func(t *testing.T, e encode.Encodings) {
		for weights := range tuples([]int{-3, 0, 2}, []int{-2, 1, 4}, []int{2, 3}, []int{1, 2, 5}) {
			var sum sat.Sum
			for i, w := range weights {
				sum.Add(w, sat.Lit(i+1))
			}
			low, high := sum.Range()
			for least := low; least <= high; least++ {
				for most := least; most <= high; most++ {
					checkTruthTable(t, e, 4, claim{sat.True, sum, least, most})
				}
			}
		}
	})
}

// randomClaim bounds a sum that has each variable of lits once.
func randomClaim(random *rand.Rand, lits []sat.Lit) claim {
	c := claim{cond: sat.True, least: math.MinInt, most: math.MaxInt}
	scale := []int{3, 10, 40, 1 << 50}[random.IntN(4)]
	for _, l := range lits {
		c.sum.Add(random.IntN(scale)-scale/4, l)
	}
	// Bounds that some assignment meets exactly are the ones to get wrong by one.
	reachable := func() int {
		value := 0
		for _, term := range c.sum.Terms {
			value += term.Weight * random.IntN(2)
		}
		return value
	}
	switch k, other := reachable(), reachable(); random.IntN(4) {
	case 0:
		c.least = k
	case 1:
		c.most = k
	case 2:
		c.least, c.most = k, k
	default:
		c.least, c.most = min(k, other), max(k, other)
	}
	return c
}

func TestRandomWeights(t *testing.T) {
	eachEncoding(t, weighted, func(t *testing.T, e encode.Encodings) {
		random := rand.New(rand.NewPCG(3, 4))
		for round := range 200 {
			n := 5 + round%4
			c := randomClaim(random, mixedLiterals(1, n))
			if round%3 == 0 {
				c.cond = sat.Lit(1 + random.IntN(n)) // also one of the terms
			}
			checkTruthTable(t, e, n, c)
		}
	})
}

// The groups may overlap, and the sum may take in all of one, part of it or none.
func TestWeightsOverAtMostOneGroups(t *testing.T) {
	eachEncoding(t, weighted, func(t *testing.T, e encode.Encodings) {
		random := rand.New(rand.NewPCG(5, 6))
		for round := range 300 {
			const n = 8
			lits := mixedLiterals(1, n)
			random.Shuffle(n, func(i, j int) { lits[i], lits[j] = lits[j], lits[i] })
			group := func(lits []sat.Lit) claim { return claim{sat.True, sat.Tally(lits...), random.IntN(2), 1} }
			split := 3 + random.IntN(4)
			c := randomClaim(random, lits[random.IntN(2):n-random.IntN(4)])
			if round%4 == 0 {
				c.cond = lits[random.IntN(n)]
			}
			checkTruthTable(t, e, n, group(lits[:split]), group(lits[split-random.IntN(2):n-random.IntN(2)]), c)
		}
	})
}

func TestGateTruthTables(t *testing.T) {
	pool := []sat.Lit{1, -1, 2, -2, 3, sat.True, sat.False}
	for in := range tuples(pool, pool, pool) {
		var out []sat.Lit
		o := lowered(t, build(t, encode.Encodings{}, func(b *encode.Builder) {
			b.Bools(3)
			out = []sat.Lit{
				b.And(), b.Or(), b.And(in...), b.Or(in...),
				b.Xor(in[0], in[1]), b.Iff(in[0], in[1]), b.IfThenElse(in[0], in[1], in[2]),
			}
		}), encode.Encodings{})
		for lits := range assignments(3, false) {
			m, known := modelOf(lits), o.propagate(lits)
			p, q, r := m.Holds(in[0]), m.Holds(in[1]), m.Holds(in[2])
			for i, want := range []bool{true, false, p && q && r, p || q || r, p != q, p == q, p && q || !p && r} {
				if known == nil || known.holds(out[i]) != want || known.holds(-out[i]) == want {
					t.Fatalf("gate %d of %v under %v is not %v", i, in, lits, want)
				}
			}
		}
	}
}
