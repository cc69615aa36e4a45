package opb_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/opb"
	"github.com/cluesat/cluesat/sat/sattest"
)

func written(t *testing.T, f *sat.Formula) string {
	t.Helper()
	var out strings.Builder
	if err := opb.Write(&out, f, nil); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func read(t *testing.T, text string) *sat.Formula {
	t.Helper()
	f, err := opb.Read(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return f
}

var counts = map[string]int{
	"* #variable= 0 #constraint= 0\n":                                         1,
	"* #variable= 4 #constraint= 1 #equal= 1 intsize= 2\n+1 x1 +1 x2 = 1 ;\n": 8,
	"* #variable=3 #constraint=1\r\n* note\r\n+1 x1 +1 x2 >= 1 ;\r\n":         6,
	"1 x1 1 x2 1 x3>=2;":                      4,
	"+1*x1 +1*x2 +1*x3 >= +2;":                4,
	"1 x1 + 1 X2 - 2x3 >= 0;":                 5,
	"+2 ~x1\n* between\n+1 x2\n>=\n2\n;":      2,
	"+1 x1 +1 x2 +1 x3 <= 1; +1 x1 == 0;":     3,
	"+1 x1 +1 x2 +1 x3 < 3; +1 x1 +1 x2 > 0;": 5,
	"+1 x1 +1 x2 ≥ 1; +1 x1 +1 x2 ≤ 1;":       2,
	"+1 x1 +1 x1 -1 ~x1 >= 2;":                1,
	"+1 x2 >= 2;":                             0,
	"min: ; >= 0;":                            1,
	"min: -1 x3;":                             8,
	"* p show 1 0\n+1 x1 +1 x2 +1 x3 >= 1;":   2,
	"+1 x1 +1 x2 +1 x3 >= 1;\n* ind 1 2 0":    4,
}

func TestForms(t *testing.T) {
	for text, want := range counts {
		if got := sattest.Count(read(t, text)); got != want {
			t.Errorf("%q has %d models, want %d", text, got, want)
		}
	}
}

func TestObjectiveKeepsItsValue(t *testing.T) {
	f := read(t, "min: -3 x1 +2 ~x2 +5 x3;\n+1 x2 -1 x3 <= 0;")
	if got := sattest.LeastCosts(f); !slices.Equal(got, []int{-1}) {
		t.Errorf("got %v", got)
	}
}

var faults = map[string]string{
	"* nothing\n": "line 1: there is no formula",
	"p cnf 1 1\n": "line 1: expected a term",
	"* #variable= 100000001 #constraint= 0\n":    "line 1: the number of variables must be",
	"* #variable= 1 #constraint= 2\n+1 x1 >= 1;": "line 2: the header promises 2 constraints",
	"* #variable= 1 #constraint= 0\n+1 x1 >= 1;": "line 2: there are more constraints",
	"* #variable= 1 #constraint= 1\n+1 x2 >= 1;": "line 2: x2 is not one of",
	"+1 x1 >= 1":                           "line 1: expected `;`, but the input ends",
	"+1 x1 >= 1\n+1 x2 >= 1;":              "line 2: expected `;`",
	"+1 x1 >= 1.5;":                        "line 1: expected `;`",
	"+1 x1 >= ;":                           "line 1: expected a number after >=",
	"+1 x1 != 1;":                          "line 1: expected a term",
	"x1 >= 1;":                             "line 1: expected a term",
	"+1 y1 >= 1;":                          "line 1: expected a variable",
	"+1 x0 >= 1;":                          "line 1: variables run from x1",
	"+1 x4294967297 >= 1;":                 "line 1: variables run from x1",
	"+1 x1 +99999999999999999999 x2 >= 1;": "line 1: the weights add up",
	"+1 x1 >= -99999999999999999999;":      "line 1: the bound is past",
	"min: +1 x1;\nmin: +1 x2;":             "line 2: there is a second objective",
	"+1 x1\n* p show x1 0\n>= 1;":          "line 2: expected a variable to count on",
	"* p show 2 0\n+1 x1 >= 1;":            "line 1: variable 2 is to be counted on",
}

func TestFaults(t *testing.T) {
	for text, want := range faults {
		_, err := opb.Read(strings.NewReader(text))
		if _, ok := errors.AsType[*sat.SyntaxError](err); !ok || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// wantSameModels checks that f survives being written and read.
func wantSameModels(t *testing.T, f *sat.Formula) {
	t.Helper()
	text := written(t, f)
	g := read(t, text)
	same := f.Vars == 0 || reflect.DeepEqual(slices.Collect(sattest.Models(f)), slices.Collect(sattest.Models(g)))
	if !same || sattest.Count(f) != sattest.Count(g) {
		t.Fatalf("%+v has other models than\n%s", f, text)
	}
	best, least := sattest.LeastCosts(g), sattest.LeastCosts(f)
	for m := range sattest.Models(g) {
		if slices.Equal(sattest.Costs(g, m), best) != slices.Equal(sattest.Costs(f, m), least) {
			t.Fatalf("%+v has other optima than\n%s", f, text)
		}
	}
}

func TestRoundTrip(t *testing.T) {
	for seed := range uint64(2000) {
		wantSameModels(t, sattest.Random(rand.New(rand.NewPCG(seed, 0)), sattest.Shape{Vars: 7, Linears: true, Show: true, Objectives: 2}))
	}
}

func FuzzRead(f *testing.F) {
	for text := range counts {
		f.Add(text)
	}
	for text := range faults {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		formula, err := opb.Read(strings.NewReader(text))
		switch {
		case err != nil:
		case formula.Vars <= 6:
			wantSameModels(t, formula)
		default:
			read(t, written(t, formula))
		}
	})
}
