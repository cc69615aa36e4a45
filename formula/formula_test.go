package formula

import (
	"errors"
	"flag"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/conformance"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/sattest"
)

type puzzle = cluesat.Puzzle[*sat.Formula, sat.Model]

var (
	samples = flag.Int("samples", 0, "how many random formulas of each form to test")
	first   = flag.Uint64("seed", 0, "the seed of the first")
	third   = flag.String("outside", "", "an outside solver to compare as well")
)

// The suite tells answers apart by their texts, so its samples hide no variable.
func TestConformance(t *testing.T) {
	suite := conformance.Suite{Samples: *samples, Seed: *first, Outside: cluesat.Engine(*third)}
	for p, shape := range map[*puzzle]sattest.Shape{CNF: {Vars: 7}, OPB: {Vars: 7, Linears: true, Objectives: 1}} {
		sampled := *p
		sampled.Sample = func(rng *rand.Rand) string { return p.Spell(sattest.Random(rng, shape)) }
		t.Run(p.Name, func(t *testing.T) { suite.Run(t, &sampled) })
	}
}

func parse(t *testing.T, p *puzzle, text string) *sat.Formula {
	t.Helper()
	f, err := p.ParseString(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return f
}

func count(t *testing.T, p *puzzle, f *sat.Formula, o cluesat.Options) *big.Int {
	t.Helper()
	n, err := p.Count(t.Context(), f, o)
	if err != nil {
		t.Fatalf("%v with %+v for\n%s", err, o, p.Spell(f))
	}
	return n
}

func TestCountsAgainstBruteForce(t *testing.T) {
	engines := []cluesat.Engine{cluesat.Gophersat, cluesat.BDD, cluesat.Auto}
	for seed := range uint64(2000) {
		p, shape := CNF, sattest.Shape{Vars: 8, Show: true}
		if seed%3 == 0 {
			p, shape.Linears, shape.Objectives = OPB, true, 1
		}
		original := sattest.Random(rand.New(rand.NewPCG(seed, 0)), shape)
		f := parse(t, p, p.Spell(original))
		for i, least := range sattest.LeastCosts(original) {
			original.AddLinear(original.Objectives[i], least, least)
		}
		want, shares := int64(sattest.Count(original)), int64(0)
		for i, engine := range engines {
			if got := count(t, p, f, cluesat.Options{Engine: engine}); got.Int64() != want {
				t.Fatalf("%s counts %v, not %d, for\n%s", engine, got, want, p.Spell(f))
			}
			shares += count(t, p, f, cluesat.Options{Engine: engine, Share: cluesat.Share{Part: i + 1, Parts: len(engines)}}).Int64()
		}
		if shares != want {
			t.Fatalf("the shares add up to %d, not %d, for\n%s", shares, want, p.Spell(f))
		}
	}
}

func TestFreeVariablesAreNotListed(t *testing.T) {
	f, want := parse(t, CNF, "p cnf 1002 1\n500 -7 0\n"), new(big.Int).Lsh(big.NewInt(3), 1000)
	for _, engine := range []cluesat.Engine{cluesat.Gophersat, cluesat.BDD} {
		if got := count(t, CNF, f, cluesat.Options{Engine: engine}); got.Cmp(want) != 0 {
			t.Errorf("%s counts %v", engine, got)
		}
	}
}

func TestOutput(t *testing.T) {
	for _, c := range []struct {
		p          *puzzle
		text, want string
	}{
		{CNF, "p cnf 0 0", "s SATISFIABLE\nv 0"},
		{CNF, "c p show 2 0\np cnf 2 2\n-1 0 2 0", "s SATISFIABLE\nv -1 2 0"},
		{CNF, "\ufeffMy formula\r\n\r\np cnf\u00a02 2\r\n−1, 0\r\n2;0", "s SATISFIABLE\nv -1 2 0"},
		{OPB, "My formula\n+1 x1 +1 ~x2 ≥ 2;", "s SATISFIABLE\nv x1 -x2"},
		{OPB, OPB.Help.Example, "o 5\ns OPTIMUM FOUND\nv x1 x2 -x3"},
		{OPB, "min: -3 x1 +5 ~x2;\n+1 x2 = 0;", "o 2\ns OPTIMUM FOUND\nv x1 -x2"},
	} {
		f := parse(t, c.p, c.p.Spell(parse(t, c.p, c.text)))
		if m, _, err := c.p.Solve(t.Context(), f, cluesat.Options{CrossCheck: true}); err != nil || c.p.Format(f, m) != c.want {
			t.Errorf("%q: got %v, %v; want %q", c.text, m, err, c.want)
		}
	}
}

func TestErrorsNameTheirLineInABatch(t *testing.T) {
	const batch = "# one\np cnf 1 1\n1 0\n\n# two\n\np cnf 1 1\n2 0\n# three\np cnf 0 0\n"
	var got []string
	for record, err := range CNF.Instances(puzzlekit.NewScanner("batch", strings.NewReader(batch))) {
		if got = append(got, record.Name); err != nil {
			got = append(got, err.Error())
		}
	}
	if want := []string{"one", "two", "batch:8: literal 2 is not one of the header's 1 variables", "three"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestWrongAnswers(t *testing.T) {
	f := parse(t, OPB, OPB.Help.Example)
	for answer, want := range map[string]string{
		"s OPTIMUM FOUND\nv x1 -x2 -x3":     "breaks `+2 x1 +1 x2 +2 x3 >= 3 ;`, with a sum of 2",
		"s OPTIMUM FOUND\nv x1 -x2 x3":      "not optimal",
		"o 4\ns OPTIMUM FOUND\nv x1 x2 -x3": "costs 5, not 4",
		"s OPTIMUM FOUND\nv x1 x2 3":        "answer:2: expected a literal",
		"s UNSATISFIABLE":                   "there is a solution",
	} {
		err := OPB.Judge(t.Context(), f, cluesat.Options{}, puzzlekit.NewScanner("answer", strings.NewReader(answer)))
		if !errors.Is(err, cluesat.ErrWrong) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", answer, err)
		}
	}
}

func TestInvalidInstances(t *testing.T) {
	for _, f := range []*sat.Formula{nil, {Show: []sat.Lit{1}}, {Objectives: make([]sat.Sum, 1)}} {
		if _, err := CNF.Count(t.Context(), f, cluesat.Options{}); !errors.Is(err, cluesat.ErrUsage) {
			t.Errorf("%+v: got %v", f, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(CNF.Help.Example, "s SATISFIABLE\nv 1 2 3 0\n")
	f.Add(OPB.Help.Example, "o 5\ns OPTIMUM FOUND\nv x1 x2 -x3\n")
	f.Fuzz(func(t *testing.T, text, answer string) {
		for _, p := range []*puzzle{CNF, OPB} {
			formula, err := p.ParseString(text)
			if err != nil || formula.Vars > 1<<16 {
				continue
			}
			parse(t, p, p.Spell(formula))
			m, err := p.ParseAnswer(puzzlekit.NewScanner("answer", strings.NewReader(answer)), formula)
			if err == nil && (p.Check(formula, m) == nil) != formula.SatisfiedBy(m) {
				t.Errorf("%s misjudges %v", p.Name, m)
			}
		}
	})
}
