package encode_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
)

// A relation is a constraint on integers, and what it should mean.
type relation struct {
	name  string
	post  func(b *encode.Builder, xs []encode.Int)
	holds func(v []int) bool
}

// checkRelation fails unless the formula has exactly one model, over all of its
// variables, for each tuple from the domains that r holds for.
func checkRelation(t *testing.T, e encode.Encodings, r relation, domains ...[]int) {
	t.Helper()
	var xs []encode.Int
	f := build(t, e, func(b *encode.Builder) {
		for _, domain := range domains {
			xs = append(xs, intFrom(b, domain))
		}
		r.post(b, xs)
	})
	var got, want [][]int
	for _, m := range allModels(t, f, e) {
		var values []int
		for _, x := range xs {
			values = append(values, x.Value(m))
		}
		got = append(got, values)
	}
	for values := range tuples(domains...) {
		if r.holds(values) {
			want = append(want, append([]int(nil), values...))
		}
	}
	slices.SortFunc(got, slices.Compare)
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Fatalf("%s over %v:\n got %v\nwant %v", r.name, domains, got, want)
	}
}

func allModels(t *testing.T, f *sat.Formula, e encode.Encodings) (models []sat.Model) {
	t.Helper()
	for m, err := range sat.Models(t.Context(), encode.Backend(gophersat.Backend{}, e), f) {
		if err != nil {
			t.Fatal(err)
		}
		models = append(models, slices.Clone(m))
	}
	return models
}

// intFrom returns an integer that takes just the given values, which rise.
func intFrom(b *encode.Builder, domain []int) encode.Int {
	x := b.Int(domain[0], domain[len(domain)-1])
	if x.Max()-x.Min() >= len(domain) {
		var is []sat.Lit
		for _, v := range domain {
			is = append(is, x.Is(v))
		}
		b.Clause(is...)
	}
	return x
}

var smallDomains = [][]int{{1}, {0, 1}, {2, 3}, interval(-2, 2), interval(0, 3), interval(3, 5)}

// wideDomains have ranges that only binary integers can hold.
var wideDomains = [][]int{{2}, interval(0, 3), {-5000, 0, 2, 3, 4999}, {1, 2, 1 << 20, 1<<40 - 1, 1 << 40}}

// eachPair checks r on pairs of domains in every representation, followed by more.
func eachPair(t *testing.T, r relation, more ...[]int) {
	t.Helper()
	check := func(e encode.Encodings, domains [][]int) {
		for pair := range tuples(domains, domains) {
			checkRelation(t, e, r, slices.Concat(pair, more)...)
		}
	}
	for _, name := range integers {
		check(parse(t, name), smallDomains)
	}
	check(encode.Encodings{}, wideDomains)
}

func TestIntLiterals(t *testing.T) {
	eachEncoding(t, integers, func(t *testing.T, e encode.Encodings) {
		for most := -3; most < 7; most++ {
			for k := -4; k <= most+1; k++ {
				checkRelation(t, e, relation{fmt.Sprint("literals for ", k), func(b *encode.Builder, xs []encode.Int) {
					b.Equiv(xs[0].Is(k), xs[1].Is(1))
					b.Equiv(xs[0].AtLeast(k), xs[2].Is(1))
					b.Equiv(xs[0].Plus(5).AtMost(k+5), xs[3].Is(1))
				}, func(v []int) bool {
					return (v[0] == k) == (v[1] == 1) && (v[0] >= k) == (v[2] == 1) && (v[0] <= k) == (v[3] == 1)
				}}, interval(-3, most), []int{0, 1}, []int{0, 1}, []int{0, 1})
			}
		}
	})
}

func TestSumHasOneAssignmentForEachValue(t *testing.T) {
	eachEncoding(t, integers, func(t *testing.T, e encode.Encodings) {
		for most := 1; most < 12; most++ {
			f := build(t, e, func(b *encode.Builder) { b.Answer("x", b.Int(1, most), encode.Int{}) })
			n, err := sat.Count(t.Context(), encode.Backend(gophersat.Backend{}, e), f)
			if err != nil || n.Cmp(big.NewInt(int64(most))) != 0 {
				t.Fatalf("1 to %d has %v answers and the error %v", most, n, err)
			}
		}
	})
}

func TestComparisons(t *testing.T) {
	type (
		B = encode.Builder
		I = encode.Int
	)
	for _, c := range []struct {
		name  string
		post  func(*B, I, I)
		reify func(*B, I, I) sat.Lit
		holds func(x, y int) bool
	}{
		{"<", (*B).Less, (*B).IsLess, func(x, y int) bool { return x < y }},
		{"<=", (*B).LessEq, (*B).IsLessEq, func(x, y int) bool { return x <= y }},
		{"=", (*B).Equal, (*B).IsEqual, func(x, y int) bool { return x == y }},
		{"<>", (*B).NotEqual, func(b *B, x, y I) sat.Lit { return -b.IsEqual(x, y) }, func(x, y int) bool { return x != y }},
	} {
		eachPair(t, relation{c.name, func(b *B, xs []I) { c.post(b, xs[0], xs[1]) }, func(v []int) bool { return c.holds(v[0], v[1]) }})
		eachPair(t, relation{
			"literal for x+1 " + c.name,
			func(b *B, xs []I) { b.Equiv(c.reify(b, xs[0].Plus(1), xs[1]), xs[2].Is(1)) },
			func(v []int) bool { return c.holds(v[0]+1, v[1]) == (v[2] == 1) },
		}, []int{0, 1})
		eachPair(t, relation{"itself " + c.name, func(b *B, xs []I) { c.post(b, xs[0], xs[0]) }, func(v []int) bool { return c.holds(v[0], v[0]) }})
	}
}

func TestComparisonsWithExtremeConstants(t *testing.T) {
	lowest, highest := encode.Const(math.MinInt), encode.Const(math.MaxInt)
	eachPair(t, relation{"between the extremes", func(b *encode.Builder, xs []encode.Int) {
		b.Less(lowest, xs[0])
		b.Less(xs[0], highest)
		b.NotEqual(lowest, xs[1])
		b.NotEqual(xs[1], highest)
		b.AllDifferent(lowest, xs[0], highest)
	}, func([]int) bool { return true }})
	eachPair(t, relation{"past the highest", func(b *encode.Builder, xs []encode.Int) { b.Less(highest, xs[0]) }, func([]int) bool { return false }})
}

func TestRepresentationsMix(t *testing.T) {
	for names := range tuples(integers, integers) {
		checkRelation(t, encode.Encodings{}, relation{fmt.Sprint(names), func(b *encode.Builder, xs []encode.Int) {
			b.Prefer(encode.Encoding(names[0]))
			x := b.Int(0, 5)
			b.Prefer(encode.Encoding(names[1]))
			y := b.Int(-1, 4)
			b.Equal(x, xs[0])
			b.Equal(y, xs[1])
			b.Less(x, y)
		}, func(v []int) bool { return v[0] < v[1] }}, interval(0, 4), interval(0, 4))
	}
}

func TestSettingsOverrideThePreference(t *testing.T) {
	for name, want := range map[string]int{"auto": 7, "direct": 8, "binary": 3} {
		f := build(t, parse(t, name), func(b *encode.Builder) {
			b.Prefer(encode.Order)
			b.Int(0, 7)
		})
		if f.Vars != want {
			t.Errorf("%s gives 8 values %d variables, want %d", name, f.Vars, want)
		}
	}
}

func TestAdd(t *testing.T) {
	for _, limit := range []int{-9, 0, 3, 5, 1 << 50} {
		eachPair(t, relation{
			fmt.Sprint("sum up to ", limit),
			func(b *encode.Builder, xs []encode.Int) { b.Equal(b.AddUpTo(limit, xs[0], xs[1]), xs[2]) },
			func(v []int) bool { return min(limit, v[0]+v[1]) == v[2] },
		}, interval(-9, 10))
	}
}

func TestCount(t *testing.T) {
	bit := []int{0, 1}
	for limit := -1; limit <= 9; limit++ {
		checkRelation(t, encode.Encodings{}, relation{fmt.Sprint("count up to ", limit), func(b *encode.Builder, xs []encode.Int) {
			p, q, r, s := xs[0].Is(1), xs[1].Is(1), xs[2].Is(1), xs[3].Is(1)
			b.Equal(b.Add(b.CountUpTo(limit, p, sat.True, -q, r, r, s, -s, sat.False, s), b.Count()), xs[4])
		}, func(v []int) bool {
			return min(limit, v[0]+1+(1-v[1])+2*v[2]+1+v[3]) == v[4]
		}}, bit, bit, bit, bit, interval(-1, 8))
	}
}

func TestOneOf(t *testing.T) {
	for n := range 2 {
		checkRelation(t, encode.Encodings{}, relation{
			fmt.Sprint("one of ", n),
			func(b *encode.Builder, xs []encode.Int) { b.Equal(b.OneOf(1, byValues(xs[0])[:n]), xs[1]) },
			func(v []int) bool { return n == 1 && v[0] == 0 && v[1] == 1 },
		}, []int{0, 1}, []int{0, 1})
	}
	pool := []sat.Lit{1, -1, 2, sat.True, sat.False}
	for lits := range tuples(pool, pool, pool) {
		checkRelation(t, encode.Encodings{}, relation{
			fmt.Sprint("one of ", lits),
			func(b *encode.Builder, xs []encode.Int) { b.Equal(b.OneOf(5, lits), xs[2]) },
			func(v []int) bool {
				m := sat.Model{v[0] == 1, v[1] == 1}
				return sat.Tally(lits...).Value(m) == 1 && m.Holds(lits[v[2]-5])
			},
		}, []int{0, 1}, []int{0, 1}, interval(5, 7))
	}
}

func TestAllDifferent(t *testing.T) {
	r := relation{"all different", func(b *encode.Builder, xs []encode.Int) { b.AllDifferent(xs...) }, func(v []int) bool {
		return len(slices.Compact(slices.Sorted(slices.Values(v)))) == len(v)
	}}
	checkRelation(t, encode.Encodings{}, r)
	eachPair(t, r, []int{0, 1})
	eachPair(t, r, []int{0, 1}, interval(1, 3))
	eachPair(t, relation{"twice", func(b *encode.Builder, xs []encode.Int) { b.AllDifferent(xs[0], xs[1], xs[0]) }, func([]int) bool { return false }})
}

func TestPigeonholesNeedNoSearch(t *testing.T) {
	f := build(t, encode.Encodings{}, func(b *encode.Builder) { b.AllDifferent(b.Ints(31, 1, 30)...) })
	if lowered(t, f, encode.Encodings{}).propagate(nil) != nil {
		t.Error("31 pigeons in 30 holes give no conflict")
	}
}

func randomRows(random *rand.Rand, n, width int) [][]int {
	rows := make([][]int, n)
	for i := range rows {
		for range width {
			rows[i] = append(rows[i], random.IntN(5)-1)
		}
	}
	return rows
}

func table(rows [][]int) relation {
	return relation{fmt.Sprint("table ", rows), func(b *encode.Builder, xs []encode.Int) { b.Table(xs, rows) }, func(v []int) bool {
		return slices.ContainsFunc(rows, func(row []int) bool { return slices.Equal(row, v) })
	}}
}

func TestTable(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	checkRelation(t, encode.Encodings{}, table(nil))
	checkRelation(t, encode.Encodings{}, table([][]int{{}, {}}))
	for _, n := range []int{0, 1, 8, 60} {
		eachPair(t, table(randomRows(random, n, 2)))
		eachPair(t, table(randomRows(random, n, 3)), interval(0, 2))
	}
}

func lex(split int, strict bool) relation {
	post, most := (*encode.Builder).LexLessEq, 0
	if strict {
		post, most = (*encode.Builder).LexLess, -1
	}
	return relation{
		fmt.Sprint("lex, split at ", split, ", strict ", strict),
		func(b *encode.Builder, xs []encode.Int) { post(b, xs[:split], xs[split:]) },
		func(v []int) bool { return slices.Compare(v[:split], v[split:]) <= most },
	}
}

func TestLex(t *testing.T) {
	for _, strict := range []bool{false, true} {
		checkRelation(t, encode.Encodings{}, lex(0, strict))
		eachPair(t, lex(1, strict))
		eachEncoding(t, integers, func(t *testing.T, e encode.Encodings) {
			domains := [][]int{{1}, {0, 1}, interval(0, 2)}
			random := rand.New(rand.NewPCG(2, 2))
			for round := range 100 {
				picked := make([][]int, 4+round%3)
				for i := range picked {
					picked[i] = domains[random.IntN(len(domains))]
				}
				checkRelation(t, e, lex(1+random.IntN(3), strict), picked...)
			}
		})
	}
}

func TestLongLexIsLinear(t *testing.T) {
	const n = 1000
	f := build(t, encode.Encodings{}, func(b *encode.Builder) {
		xs := b.Ints(n, 0, 1)
		b.LexLess(encode.Consts(make([]int, n)...), xs)
		b.LexLessEq(xs, b.Ints(n, 0, 1))
	})
	if f.Vars > 5*n || f.NumLiterals() > 40*n {
		t.Errorf("length %d takes %d variables and %d literals", n, f.Vars, f.NumLiterals())
	}
}

// randomAutomaton has states with huge numbers, and moves that depend on the position.
func randomAutomaton(seed uint64) relation {
	const far = 1 << 55
	step := func(position, state, value int) (int, bool) {
		next := rand.New(rand.NewPCG(seed, uint64(state+100*position+value))).IntN(5)
		return (next - 2) * far, next > 0
	}
	accept := func(state int) bool { return state != int(seed%3)*far }
	return relation{fmt.Sprint("automaton ", seed), func(b *encode.Builder, xs []encode.Int) {
		b.Automaton(xs, far, step, accept)
	}, func(values []int) bool {
		state, ok := far, true
		for i := 0; i < len(values) && ok; i++ {
			state, ok = step(i, state, values[i])
		}
		return ok && accept(state)
	}}
}

func TestAutomaton(t *testing.T) {
	eachEncoding(t, integers, func(t *testing.T, e encode.Encodings) {
		domains := [][]int{interval(-1, 1), {0, 1}, {7}, interval(2, 5), interval(0, 2)}
		for seed := range uint64(120) {
			checkRelation(t, e, randomAutomaton(seed), domains[:seed/20]...)
		}
	})
}

func TestAutomatonKeepsOnlyUsefulStates(t *testing.T) {
	// The state is the whole number so far, but only its parity has a future.
	const digits = 10
	f := build(t, encode.Encodings{}, func(b *encode.Builder) {
		step := func(_, state, bit int) (int, bool) { return 3*state + bit, true }
		b.Automaton(b.Ints(digits, 0, 1), 0, step, func(state int) bool { return state%2 == 0 })
	})
	if want := 2*digits - 1; f.Vars != want {
		t.Errorf("got %d variables, want %d", f.Vars, want)
	}
}
