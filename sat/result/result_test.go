package result_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/result"
)

// formula has the models 100? and 101?, of which the last variable is in no clause.
func formula() *sat.Formula {
	f := &sat.Formula{Vars: 4}
	f.Add(1)
	f.Add(-2)
	f.Add(1, 3)
	return f
}

var (
	found   = result.Result{Status: sat.Satisfiable, Model: sat.Model{true, false, true, false}}
	optimum = result.Result{Status: sat.Satisfiable, Model: found.Model, Optimal: true}
	none    = result.Result{Status: sat.Unsatisfiable}
)

var answers = map[string]result.Result{
	"c hello\ns SATISFIABLE\nv 1 -2 3 -4 0\n":                   found,
	"s SATISFIABLE\r\nv 1 -2\r\nc between\r\nv 3 -4\r\nv 0\r\n": found,
	"v 3 1 -2 0\ns SATISFIABLE":                                 found,
	"s SATISFIABLE\nv 1 3 0\n":                                  found,
	"s SATISFIABLE\nv x1 -x2 x3\n":                              found,
	"a banner\nSAT solver 1.0\ns SATISFIABLE\nv 1 -2 3 0\n":     found,
	"SAT\n1 -2 3 0\n":                                           found,
	"o 3\ns OPTIMUM FOUND\nv 1010\n":                            optimum,
	"s OPTIMUM FOUND\nv 10\nv 1\nv 0\n":                         optimum,
	"v x1 -x2 -x3\no 2\nv x1 -x2 x3\no 1\ns OPTIMUM FOUND\n":    optimum,
	"v 1 -2 -3 4 0\nv 1 -2 3 0\ns OPTIMUM FOUND\n":              optimum,
	"s UNSATISFIABLE\n":                                         none,
	"UNSAT\r\n":                                                 none,
	"s UNKNOWN\n":                                               {},
	"o 5\nv 1 2\ns UNKNOWN\n":                                   {},
	"s INDETERMINATE\n":                                         {},
	"INDET\n":                                                   {},
	"c UNKNOWN\n":                                               {},
}

func TestAnswers(t *testing.T) {
	for text, want := range answers {
		if got, err := result.Read(strings.NewReader(text), formula()); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, %v; want %+v", text, got, err, want)
		}
	}
}

var faults = map[string]string{
	"":                                      "there is no verdict",
	"c s UNSATISFIABLE\n":                   "there is no verdict",
	"v 1 -2 3 0\n":                          "there is no verdict",
	"s UNSATISF":                            `line 1: "UNSATISF" is not a verdict`,
	"s UNSAT SFIABLE":                       `line 1: "UNSAT SFIABLE" is not a verdict`,
	"s UNSUPPORTED\n":                       `line 1: "UNSUPPORTED" is not a verdict`,
	"s SATISFIABLE\ns UNSATISFIABLE\n":      "line 2: the verdict UNSATISFIABLE contradicts",
	"s UNSATISFIABLE\nv 1 -2 3 0\n":         "line 2: the verdict is UNSATISFIABLE, yet",
	"s SATISFIABLE\n":                       "line 1: the verdict comes with no model",
	"s OPTIMUM FOUND\nv x1 -x2":             "line 2: the model has no value for variable 3",
	"s SATISFIABLE\nv 1 two 0\n":            "line 2: expected a literal",
	"s SATISFIABLE\nv 1 --2 0\n":            "line 2: expected a literal",
	"s SATISFIABLE\nv 1 2 3 0\n":            wrong,
	"s SATISFIABLE\nv 0\n":                  wrong,
	"s OPTIMUM FOUND\nv 0010\n":             wrong,
	"s SATISFIABLE\nv 1 -2 3 -3 0\n":        wrong + ": variable 3 is both",
	"s SATISFIABLE\nv 1 -2 3 99999999999 0": wrong + ": it has a variable 99999999999",
}

const wrong = "the solver's model does not satisfy the formula"

func TestFaults(t *testing.T) {
	for text, want := range faults {
		got, err := result.Read(strings.NewReader(text), formula())
		if err == nil || got.Status != sat.Unknown || !strings.HasPrefix(err.Error(), want) ||
			errors.Is(err, result.ErrWrongModel) != strings.HasPrefix(want, wrong) {
			t.Errorf("%q: got %+v, %v; want %s", text, got, err, want)
		}
	}
}

func TestLiteralsThatLookLikeBits(t *testing.T) {
	got, err := result.Read(strings.NewReader("s SATISFIABLE\nv 10 11 1 0\n"), &sat.Formula{Vars: 11})
	if err != nil || !got.Model.Holds(10) || !got.Model.Holds(11) || got.Model.Holds(3) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestRoundTrip(t *testing.T) {
	for vars := range 40 {
		want := result.Result{Status: sat.Satisfiable, Optimal: vars%3 == 0, Model: make(sat.Model, vars)}
		rng := rand.New(rand.NewPCG(uint64(vars), 0))
		for i := range want.Model {
			want.Model[i] = rng.IntN(2) == 0
		}
		for _, write := range []func(io.Writer) error{want.Write, want.WriteOPB} {
			var out bytes.Buffer
			if err := write(&out); err != nil {
				t.Fatal(err)
			}
			if got, err := result.Read(&out, &sat.Formula{Vars: vars}); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("got %+v, %v; want %+v", got, err, want)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for text := range answers {
		f.Add(text)
	}
	for text := range faults {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, _ := result.Read(strings.NewReader(text), formula())
		if (got.Status == sat.Satisfiable) != formula().SatisfiedBy(got.Model) {
			t.Fatalf("got %+v", got)
		}
	})
}

func ExampleRead() {
	f := &sat.Formula{Vars: 2}
	f.Add(1, 2)
	answer, err := result.Read(strings.NewReader("s SATISFIABLE\nv -1 2 0\n"), f)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Status, answer.Model)

	_, err = result.Read(strings.NewReader("s SATISFIABLE\nv -1 -2 0\n"), f)
	fmt.Println(err)
	// Output:
	// SATISFIABLE [false true]
	// the solver's model does not satisfy the formula
}

func TestOmittedVariableTakesItsCheaperValue(t *testing.T) {
	f := &sat.Formula{Vars: 3, Objectives: []sat.Sum{sat.Tally(2, -3)}}
	got, err := result.Read(strings.NewReader("s OPTIMUM FOUND\nv x1\n"), f)
	if want := (sat.Model{true, false, true}); err != nil || !reflect.DeepEqual(got.Model, want) {
		t.Errorf("got %+v, %v; want %v", got, err, want)
	}
}
