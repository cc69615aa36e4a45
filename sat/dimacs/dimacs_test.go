package dimacs_test

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/dimacs"
	"github.com/cluesat/cluesat/sat/sattest"
)

type (
	reader func(io.Reader) (*sat.Formula, error)
	writer func(io.Writer, *sat.Formula, []string) error
)

func written(t testing.TB, write writer, f *sat.Formula, comments ...string) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out, f, comments); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

const clean = "p cnf 3 2\n1 -2 0\n2 3 0\n"

var forms = map[string]struct{ text, want string }{
	"clean":            {clean, clean},
	"CRLF":             {"c x\r\np cnf 3 2\r\n1 -2 0\r\n2 3 0\r\n", clean},
	"no final newline": {strings.TrimSpace(clean), clean},
	"spaces":           {"\n  p  cnf\t3 2 \n\n 1\t-2  0 \n+2 3 0\n\n", clean},
	"capitals":         {"C x\nP CNF 3 2\n1 -2 0\n2 3 0\n", clean},
	"spanning":         {"p cnf 3 2\n1\n-2\n0 2\n3 0\n", clean},
	"sharing":          {"p cnf 3 2\n1 -2 0 2 3 0\n", clean},
	"comments":         {"c\ncomment 1 0\np cnf 3 2\n1\nc 3 0\n-2 0 c 7\n2 3 0\nc ind is short for it\n", clean},
	"long comment":     {"c " + strings.Repeat("1 ", 1<<16) + "\n" + clean, clean},
	"SATLIB":           {clean + "%\n0\n\n", clean},
	"nothing":          {"p cnf 0 0", "p cnf 0 0\n"},
	"empty clause":     {"p cnf 9 1\n0", "p cnf 9 1\n0\n"},
	"largest":          {"p cnf 100000000 0", "p cnf 100000000 0\n"},
	"show":             {"c p show 3 0\n" + clean + "c p show 1 3 0\n", "c p show 1 3 0\n" + clean},
	"ind":              {"c ind 2 0\nc ind 1\n" + clean, "c p show 1 2 0\n" + clean},
	"show none":        {clean + "c p show 0\n", "c p show 0\n" + clean},
}

func TestForms(t *testing.T) {
	for name, c := range forms {
		if f, err := dimacs.Read(strings.NewReader(c.text)); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := written(t, dimacs.Write, f); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

var faults = map[string]string{
	"":                                  "line 1: there is no formula",
	"c only this\n":                     "line 1: there is no formula",
	"1 2 0\n":                           "line 1: expected the header",
	"p wcnf 1 1\n":                      "line 1: expected the header",
	"p cnf 3\n":                         "line 1: the number of clauses is missing",
	"p cnf 3 1 1 0\n":                   `line 1: unexpected "0"`,
	"p cnf -1 0\n":                      "line 1: the number of variables must be",
	"p cnf 100000001 0\n":               "line 1: the number of variables must be from 0 to 100000000",
	"p cnf 18446744073709551617 0\n":    "line 1: the number of variables must be",
	"p cnf 1 2000000000\n1 0\n":         "line 2: the header promises 2000000000 clauses, but there are 1",
	"p cnf 1 1\n1 0\n-1 0\n":            "line 3: there are more clauses",
	"p cnf 2 1\n\n1 -3 0\n":             "line 3: literal -3 is not one",
	"p cnf 2 1\n4294967297 0\n":         "line 2: literal 4294967297 is not one",
	"p cnf 2 1\n1 2":                    "line 2: the last clause has no closing 0",
	"p cnf 2 1\nx1 2 0\n":               `line 2: expected a literal, found "x1"`,
	"p cnf 2 1\n1 - 2 0\n":              `line 2: expected a literal, found "-"`,
	clean + clean:                       "line 4: a header may come only once",
	clean + "%\n1 0\n":                  `line 5: unexpected "1"`,
	"c p show 4 0\n" + clean:            "line 1: variable 4 is to be counted on",
	clean + "c p show -1 0\n":           "line 4: a variable to count on must be",
	clean + "c ind 1 and perhaps 2 0\n": "line 4: expected a variable to count on",
}

func wantFault(t *testing.T, read reader, text, want string) {
	t.Helper()
	_, err := read(strings.NewReader(text))
	if _, ok := errors.AsType[*sat.SyntaxError](err); !ok || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("%q: got %v, want %s", text, err, want)
	}
}

func TestFaults(t *testing.T) {
	for text, want := range faults {
		wantFault(t, dimacs.Read, text, want)
	}
	wantFault(t, dimacs.ReadWCNF, "-1 1 0\n", "line 1: a clause's weight must be")
	wantFault(t, dimacs.ReadWCNF, "h 100000001 0\n", "line 1: literal 100000001 is past the limit")
	wantFault(t, dimacs.ReadWCNF, "1 1 0\n1152921504606846976 2 0\n", "line 2: the soft clauses weigh more")
	wantFault(t, dimacs.ReadWCNF, "p wcnf 1 1 2\n2", "line 2: the last clause has no closing 0")
	wantFault(t, dimacs.ReadWCNF, "p wcnf 1 2 1\n1 1 0\n61 -1 0\n", "line 3: the header's top weight of 1 makes every clause hard")
}

func TestErrorsOfReadersAndWritersComeThrough(t *testing.T) {
	broken := errors.New("broken")
	if _, err := dimacs.Read(io.MultiReader(strings.NewReader(clean), iotest.ErrReader(broken))); !errors.Is(err, broken) {
		t.Errorf("reading: got %v", err)
	}
	r, w := io.Pipe()
	r.CloseWithError(broken)
	if err := dimacs.Write(w, sattest.Pigeons(40), nil); !errors.Is(err, broken) {
		t.Errorf("writing: got %v", err)
	}
}

func TestCommentsStayComments(t *testing.T) {
	if got, want := written(t, dimacs.Write, new(sat.Formula), "a\n1 0\r2 0"), "c a\nc 1 0\nc 2 0\np cnf 0 0\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhatCannotBeWritten(t *testing.T) {
	linear := &sat.Formula{Vars: 4}
	linear.AddLinear(sat.Tally(1, 2, 3, 4), 2, 2)
	heavy := []sat.Sum{sat.Tally(1).Times(1 << 31), sat.Tally(2).Times(1 << 31)}
	for _, f := range []*sat.Formula{linear, {Show: []sat.Lit{1}}, {Vars: 2, Objectives: heavy}} {
		var out bytes.Buffer
		if err := dimacs.WriteWCNF(&out, f, nil); err == nil || out.Len() > 0 {
			t.Errorf("%+v: got %q, %v", f, &out, err)
		}
	}
}

func TestWCNFForms(t *testing.T) {
	for _, text := range []string{
		"p wcnf 2 5 10\n10 1 2 0\n3 -1 0\n4 -2 0\n2 -1 2 0\n1 0\n",
		"c the newer form\nh 1 2 0\n3 -1 0\n2 -1 2 0 4 -2 0\n1 0\n",
	} {
		f, err := dimacs.ReadWCNF(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		var costs []int
		for m := range sattest.Models(f) {
			costs = append(costs, sattest.Costs(f, m)...)
		}
		if slices.Sort(costs); !slices.Equal(costs, []int{5, 6, 8}) {
			t.Errorf("%q: the models cost %v", text, costs)
		}
	}
}

func TestWCNFKeepsTheRankOfEveryModel(t *testing.T) {
	for seed := range uint64(500) {
		f := sattest.Random(rand.New(rand.NewPCG(seed, 0)), sattest.Shape{Vars: 5, Show: true, Objectives: 3})
		g, err := dimacs.ReadWCNF(strings.NewReader(written(t, dimacs.WriteWCNF, f)))
		if err == nil && strings.Contains(written(t, dimacs.Write, f), "\n0\n") { // an empty clause is written otherwise
			for m := range sattest.Models(g) {
				t.Fatalf("seed %d: a contradiction has the model %v", seed, m)
			}
		} else if err != nil || written(t, dimacs.Write, g) != written(t, dimacs.Write, f) {
			t.Fatalf("seed %d: got %+v, %v for %+v", seed, g, err, f)
		}
		for m := range sattest.Models(f) {
			for other := range sattest.Models(f) {
				want := slices.Compare(sattest.Costs(f, m), sattest.Costs(f, other))
				if slices.Compare(sattest.Costs(g, m), sattest.Costs(g, other)) != want {
					t.Fatalf("seed %d: %v and %v change places", seed, m, other)
				}
			}
		}
	}
}

// fuzz checks that whatever is read is valid, and survives being written.
func fuzz(f *testing.F, read reader, write writer) {
	f.Fuzz(func(t *testing.T, text string) {
		formula, err := read(strings.NewReader(text))
		if err != nil || formula.Vars > sat.MaxVars {
			return
		}
		first := written(t, write, formula)
		want := written(t, dimacs.Write, formula)
		restated := strings.Contains(want, "\n0\n") // WCNF has no empty clause
		if again, err := read(strings.NewReader(first)); err != nil || !restated && written(t, dimacs.Write, again) != want {
			t.Fatalf("%q is read back as %+v, %v", first, again, err)
		}
	})
}

func FuzzRead(f *testing.F) {
	for text := range faults {
		f.Add(text)
	}
	f.Add(forms["comments"].text)
	fuzz(f, dimacs.Read, dimacs.Write)
}

func FuzzReadWCNF(f *testing.F) {
	f.Add("c p show 1 0\np wcnf 2 3 9\n9 1 2 0\n3 -1 0\n2 1 -2 0\n")
	f.Add("h 1 2 0\n3 -1 0\n")
	f.Add("h 0")
	fuzz(f, dimacs.ReadWCNF, dimacs.WriteWCNF)
}

func large() *sat.Formula {
	rng := rand.New(rand.NewPCG(1, 1))
	f := &sat.Formula{Vars: 1_000_000}
	lit := func() sat.Lit { return sat.Lit((1 + rng.IntN(f.Vars)) * (2*rng.IntN(2) - 1)) }
	for range 1_000_000 {
		f.Add(lit(), lit(), lit())
	}
	return f
}

func reportRate(b *testing.B, f *sat.Formula) {
	b.ReportMetric(float64(b.N*f.NumLiterals())/b.Elapsed().Seconds()/1e6, "Mliterals/s")
}

func BenchmarkWrite(b *testing.B) {
	f := large()
	for b.Loop() {
		if err := dimacs.Write(io.Discard, f, nil); err != nil {
			b.Fatal(err)
		}
	}
	reportRate(b, f)
}

func BenchmarkRead(b *testing.B) {
	f := large()
	text := written(b, dimacs.Write, f)
	for b.Loop() {
		if _, err := dimacs.Read(strings.NewReader(text)); err != nil {
			b.Fatal(err)
		}
	}
	reportRate(b, f)
}
