package encode_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/gophersat"
)

// formulaOf returns least ≤ sum ≤ most over a variable for each weight.
func formulaOf(weights []int, least, most int) *sat.Formula {
	f := new(sat.Formula)
	addBound(f, weights, least, most)
	return f
}

func addBound(f *sat.Formula, weights []int, least, most int) {
	var sum sat.Sum
	for _, w := range weights {
		sum.Add(w, f.NewVar())
	}
	f.AddLinear(sum, least, most)
}

func ones(n int) []int { return slices.Repeat([]int{1}, n) }

func randomWeights(n, limit int) []int {
	random := rand.New(rand.NewPCG(uint64(n), uint64(limit)))
	weights := make([]int, n)
	for i := range weights {
		weights[i] = 1 + random.IntN(limit)
	}
	return weights
}

// newVars returns how many variables it takes to lower f.
func newVars(t *testing.T, f *sat.Formula, encoding string) int {
	t.Helper()
	return lowered(t, f, parse(t, encoding)).vars - f.Vars
}

func TestEquivalentBoundsTakeTheSameVariables(t *testing.T) {
	const n = 40
	eachEncoding(t, cardinalities, func(t *testing.T, e encode.Encodings) {
		want := newVars(t, formulaOf(ones(n), 0, 5), e.String())
		for name, f := range map[string]*sat.Formula{
			"at least n-k":  formulaOf(ones(n), n-5, n),
			"common factor": formulaOf(slices.Repeat([]int{7}, n), 0, 5*7+6),
			"heavy guard":   formulaOf(append(ones(n), 1000), 0, 1005),
			"too heavy":     formulaOf(append(ones(n), 6), 0, 5),
		} {
			if got := newVars(t, f, e.String()); got != want {
				t.Errorf("%s takes %d variables, want %d", name, got, want)
			}
		}
	})
}

func TestTwoSidesShareOneStructure(t *testing.T) {
	for encoding, weights := range map[string][]int{
		"counter": ones(40), "totalizer": ones(40), "sorter": ones(40),
		"bdd": randomWeights(40, 4), "gte": randomWeights(40, 4), "adder": randomWeights(40, 4),
	} {
		one, two := newVars(t, formulaOf(weights, 0, 15), encoding), newVars(t, formulaOf(weights, 15, 15), encoding)
		if two > one*5/4 {
			t.Errorf("%s takes %d variables for one side and %d for two", encoding, one, two)
		}
	}
}

func TestAutomaticChoice(t *testing.T) {
	for _, c := range []struct {
		f    *sat.Formula
		want string
	}{
		{formulaOf(ones(9), 1, 1), "pairwise"},
		{formulaOf(ones(100), 1, 1), "product"},
		{formulaOf(ones(6), 3, 3), "pairwise"}, // stands for "no variables"
		{formulaOf(ones(100), 0, 20), "totalizer"},
		{formulaOf(ones(3000), 0, 1500), "sorter"},
		{formulaOf(randomWeights(60, 1<<30), 0, 1<<34), "adder"},
	} {
		want := 0
		if c.want != "pairwise" {
			want = newVars(t, c.f, c.want)
		}
		if got := newVars(t, c.f, "auto"); got != want {
			t.Errorf("%d terms take %d variables, but %s takes %d", c.f.Vars, got, c.want, want)
		}
	}
}

func TestExplosionsAreRefusedBeforeAnyClauseIsWritten(t *testing.T) {
	knapsack := formulaOf(randomWeights(80, 1<<40), 0, 1<<44)
	for encoding, f := range map[string]*sat.Formula{
		"pairwise": formulaOf(ones(20_000), 0, 1),
		"counter":  formulaOf(ones(20_000), 0, 10_000),
		"bdd":      knapsack,
		"gte":      knapsack,
	} {
		vars := f.Vars
		err := encode.Lower(t.Context(), f, parse(t, encoding))
		if !errors.Is(err, sat.ErrMemory) || !strings.Contains(err.Error(), encoding) {
			t.Errorf("%s: got the error %v", encoding, err)
		}
		if f.Vars != vars || f.NumClauses() > 0 || len(f.Linears) != 1 {
			t.Errorf("%s changed the formula", encoding)
		}
	}
}

func TestMaxLiteralsCoversAllConstraintsTogether(t *testing.T) {
	e := encode.Encodings{MaxLiterals: 10 * 9 * 8} // ten times nine literals, pairwise
	f := new(sat.Formula)
	for n := 1; n <= 11; n++ {
		addBound(f, ones(9), 0, 1)
		if err := encode.Lower(t.Context(), f.Clone(), e); errors.Is(err, sat.ErrMemory) != (n > 10) {
			t.Errorf("%d constraints: got the error %v", n, err)
		}
	}
}

func TestATightLimitTurnsToAdders(t *testing.T) {
	f := formulaOf(randomWeights(30, 100), 0, 700)
	adders := newVars(t, f, "adder")
	if roomy := newVars(t, f, "auto"); roomy == adders {
		t.Error("adders are taken with room to spare")
	}
	if tight := lowered(t, f, encode.Encodings{MaxLiterals: 20_000}).vars - f.Vars; tight != adders {
		t.Errorf("got %d variables, want the adders' %d", tight, adders)
	}
}

// fading is a context that is cancelled after so many looks at it.
type fading struct {
	context.Context
	looks *int
}

func (c fading) Err() error {
	if *c.looks--; *c.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingAtAnyPointKeepsTheAnswers(t *testing.T) {
	for allowed := 0; ; allowed++ {
		f, looks := formulaOf([]int{2, 3, 4, 5, 6}, 9, 9), allowed
		err := encode.Lower(fading{t.Context(), &looks}, f, parse(t, "bdd"))
		if got := len(allModels(t, f, encode.Encodings{})); got != 3 {
			t.Fatalf("after %d looks there are %d answers, want 3", allowed, got)
		}
		if err == nil && allowed > 0 {
			return
		}
		if !errors.Is(err, context.Canceled) {
			t.Fatalf("after %d looks: got the error %v", allowed, err)
		}
	}
}

func TestLowerKeepsWhatIsShown(t *testing.T) {
	for _, show := range [][]sat.Lit{nil, {}, {2}} {
		f := formulaOf(ones(5), 2, 2)
		f.Show = show
		want := f.Shown()
		if err := encode.Lower(t.Context(), f, parse(t, "counter")); err != nil || !slices.Equal(f.Shown(), want) {
			t.Errorf("got %v and the error %v, want %v", f.Shown(), err, want)
		}
	}
}

func TestLowerRefusesBadInput(t *testing.T) {
	linear := func(terms ...sat.Term) *sat.Formula {
		return &sat.Formula{Vars: 2, Linears: []sat.Linear{{Terms: terms, Max: 1}}}
	}
	for name, err := range map[string]error{
		"unknown variable": encode.Lower(t.Context(), linear(sat.Term{Weight: 2, Lit: 3}), encode.Encodings{}),
		"negative weight":  encode.Lower(t.Context(), linear(sat.Term{Weight: -2, Lit: 1}), encode.Encodings{}),
		"unknown encoding": encode.Lower(t.Context(), linear(), encode.Encodings{AtMostOne: "ladder"}),
		"wrong kind":       encode.Lower(t.Context(), linear(), encode.Encodings{AtMostOne: encode.Native}),
	} {
		if err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

// spy is gophersat, but keeps the formula that it is given.
type spy struct{ loaded **sat.Formula }

func (s spy) Load(ctx context.Context, f *sat.Formula) (sat.Solver, error) {
	*s.loaded = f
	return gophersat.Backend{}.Load(ctx, f)
}

func TestBackendLeavesOnlyNativeConstraints(t *testing.T) {
	f := formulaOf(ones(5), 2, 3)
	addBound(f, []int{1, 2, 3, 4}, 5, 5)
	addBound(f, ones(5), 1, 1)
	addBound(f, ones(5), 4, 5)
	before := f.Clone()
	for _, c := range []struct {
		e    encode.Encodings
		want []sat.Linear
	}{
		{encode.Encodings{}, nil},
		{parse(t, "native"), f.Linears[:2]},
		{parse(t, "native,bdd"), f.Linears[:1]},
		{parse(t, "native,sorter"), f.Linears[1:2]},
		{parse(t, "native").ClausesOnly(), nil},
	} {
		var loaded *sat.Formula
		if _, err := encode.Backend(spy{&loaded}, c.e).Load(t.Context(), f); err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(loaded.Linears, c.want) || !reflect.DeepEqual(f, before) {
			t.Errorf("%v leaves %v, want %v and the caller's formula as it was", c.e, loaded.Linears, c.want)
		}
	}
}

func TestParseEncodings(t *testing.T) {
	for list, want := range map[string]encode.Encodings{
		"":                    {},
		"auto":                {},
		"Product, totalizer,": {AtMostOne: encode.Product, Cardinality: encode.Totalizer},
		"gte,order,gte":       {PseudoBoolean: encode.GTE, Integer: encode.Order},
		"native,counter":      {Cardinality: encode.Counter, PseudoBoolean: encode.Native},
	} {
		if got := parse(t, list); got != want || parse(t, got.String()) != want {
			t.Errorf("%q: got %#v, want %#v", list, got, want)
		}
	}
	for _, c := range encode.Choices() {
		if got := parse(t, c.Name).String(); got != c.Name {
			t.Errorf("%s reads back as %s", c.Name, got)
		}
	}
	for list, cause := range map[string]string{"totaliser": "totalizer", "bdd,adder": "two encodings"} {
		if _, err := encode.ParseEncodings(list); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got the error %v, want one with %q", list, err, cause)
		}
	}
}

func TestBadModelsFailTheBuild(t *testing.T) {
	forever := func(_, state, value int) (int, bool) { return 2*state + value, true }
	for name, c := range map[string]struct {
		model func(b *encode.Builder)
		cause string
	}{
		"empty range":    {func(b *encode.Builder) { b.Int(2, 1) }, "range"},
		"endless range":  {func(b *encode.Builder) { b.Int(math.MinInt, math.MaxInt) }, "range"},
		"negative count": {func(b *encode.Builder) { b.Ints(-1, 0, 1) }, "-1 integers"},
		"not integers":   {func(b *encode.Builder) { b.Prefer(encode.BDD); b.Int(0, 3) }, "representation"},
		"ragged table":   {func(b *encode.Builder) { b.Table(b.Ints(2, 0, 1), [][]int{{0, 1}, {1}}) }, "row 2"},
		"huge addend":    {func(b *encode.Builder) { b.Add(encode.Const(math.MaxInt), b.Int(0, 1)) }, "beyond"},
		"heavy multiple": {func(b *encode.Builder) { b.AtMost(b.Int(0, 1).Sum().Times(1<<32).Times(1<<32), 0) }, "2^60"},
		"heavy total":    {func(b *encode.Builder) { b.AtMost(encode.Total(b.Ints(256, 1<<56, 1<<56)...), 0) }, "2^60"},
		"heavy weights":  {func(b *encode.Builder) { b.Minimize(b.Weighted([]int{1 << 62}, b.Int(4, 4))) }, "2^60"},
		"heavy question": {func(b *encode.Builder) { b.IsBetween(sat.Tally(b.Bools(4)...).Times(1<<62), 0, 1) }, "2^60"},
		"heavy sum":      {func(b *encode.Builder) { b.BetweenIf(b.Bool(), b.Int(0, 1).Sum().Times(math.MaxInt), 1, 2) }, "2^60"},
		"huge direct":    {func(b *encode.Builder) { b.Prefer(encode.Direct); b.Int(0, 1<<40) }, "memory"},
		"huge count":     {func(b *encode.Builder) { b.Count(b.Bools(5000)...) }, "memory"},
		"huge automaton": {func(b *encode.Builder) { b.Automaton(b.Ints(50, 0, 1), 1, forever, nil) }, "memory"},
	} {
		_, err := encode.Build(t.Context(), encode.Settings{MaxLiterals: 100_000}, c.model)
		if err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: got the error %v, want one with %q", name, err, c.cause)
		}
	}
}

func BenchmarkLower(b *testing.B) {
	repeat := func(times int, weights []int, least, most int) *sat.Formula {
		f := new(sat.Formula)
		for range times {
			addBound(f, weights, least, most)
		}
		return f
	}
	for _, c := range []struct {
		name      string
		f         *sat.Formula
		encodings []string
	}{
		{"1of25", repeat(2500, ones(25), 1, 1), atMostOnes},
		{"30of100", repeat(100, ones(100), 30, 30), cardinalities},
		{"knapsack", repeat(100, randomWeights(30, 20), 0, 100), weighted},
	} {
		for _, name := range c.encodings {
			b.Run(c.name+"/"+name, func(b *testing.B) {
				b.ReportAllocs()
				e, literals := parse(b, name), 0
				for b.Loop() {
					f := c.f.Clone()
					if err := encode.Lower(b.Context(), f, e); err != nil {
						b.Fatal(err)
					}
					literals += f.NumLiterals()
				}
				b.ReportMetric(float64(literals)/1e6/b.Elapsed().Seconds(), "Mliterals/s")
			})
		}
	}
}
