package decode_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/sattest"
)

var formats = []decode.Format{decode.DIMACS, decode.OPB, decode.WCNF, decode.OPB2024, decode.WCNF2022}

func written(t testing.TB, e decode.Export, format decode.Format) string {
	t.Helper()
	var out strings.Builder
	if err := e.Write(&out, format); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func read(t testing.TB, text string) decode.Export {
	t.Helper()
	e, err := decode.ReadExport(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return e
}

// version1 is stored, not written by the code under test, and must never change.
const version1 = `c cluesat format 1
c cluesat puzzle dice
c cluesat instance "two dice\n"
c cluesat instance "≥ \"3\""
c cluesat list pips 3
c cluesat values 1 1*1
c cluesat values 2*-2 6 -1 -3*2
c cluesat list none 0
c cluesat end
c p show 1 2 0
p cnf 3 2
1 2 0
-2 3 0
`

func TestVersion1(t *testing.T) {
	for _, text := range []string{version1, strings.ReplaceAll(version1, "\n", " \r\n"), "c cluesat made this\n\n" + version1} {
		e := read(t, text)
		if e.Puzzle != "dice" || e.Instance != "two dice\n≥ \"3\"" {
			t.Errorf("got %q and %q", e.Puzzle, e.Instance)
		}
		got, err := e.Result(strings.NewReader("s SATISFIABLE\nv 1 -2 3 0\n"))
		want := decode.Outcome{Status: sat.Satisfiable, Values: decode.Values{"pips": {4, 6, -1}, "none": {}}}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestDamagedFiles(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"c cluesat format 1\n", "", "not an exported formula"},
		{"format 1", "format 2", "line 1: the file is in format version 2"},
		{"format 1", "format one", `line 1: "one" is not a format version`},
		{"c cluesat puzzle dice\n", "", "line 8: the map names no puzzle"},
		{`dice\n"`, "dice", "line 3: the instance's text"},
		{"c cluesat values 1 1*1\n", "", `line 6: "2*-2" is neither`},
		{" -1 -3*2", "", "line 8: the list pips should have 3 values, but has 2"},
		{"-3*2", "-3*4", "line 7: the map names variable 4, but the formula has only 3"},
		{"-3*2", "-3*0", `line 7: "-3*0" is neither`},
		{"-3*2", "9000000000000000000*2", "the weights of a sum"},
		{"list none", "list pips", "line 8: a list needs a name of its own"},
		{"list none", "lisp none", "line 8: unexpected"},
		{"c cluesat end\n", "", "line 10: the map has no end"},
		{"-2 3 0", "-2 4 0", "line 13: literal 4"},
	} {
		_, err := decode.ReadExport(strings.NewReader(strings.Replace(version1, c.old, c.new, 1)))
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%q for %q: got %v, want %s", c.new, c.old, err, c.want)
		}
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	e := read(t, version1)
	e.Formula.Objectives = []sat.Sum{sat.Tally(1, 3)}
	for _, format := range formats {
		text := strings.TrimSpace(written(t, e, format))
		for end := range len(text) {
			if _, err := decode.ReadExport(strings.NewReader(text[:end])); err == nil {
				t.Errorf("got no error for\n%s", text[:end])
			}
		}
	}
}

func TestInstanceStaysInert(t *testing.T) {
	for _, instance := range []string{
		"", "\n\n", "p cnf 1 1\n0\r0\nc p show 1 0\nc cluesat end\n%\n* #variable= 9 ;",
		"\x00\xff\x1a \"\\ ", strings.Repeat("Х", 5000),
	} {
		for _, format := range formats {
			text := written(t, decode.Export{Puzzle: "any", Instance: instance, Formula: &sat.Formula{Vars: 2}}, format)
			if e := read(t, text); e.Instance != instance || sattest.Count(e.Formula) != 4 {
				t.Errorf("%q came back as %q, with %+v", instance, e.Instance, e.Formula)
			}
			for line := range strings.Lines(text) {
				if len(line) > 500 || strings.ContainsFunc(line, func(r rune) bool { return r > '~' || r < ' ' && r != '\n' }) {
					t.Errorf("a solver may trip on %q", line)
				}
			}
		}
	}
}

func TestWhatCannotBeExported(t *testing.T) {
	for _, e := range []decode.Export{
		{Puzzle: "any"},
		{Puzzle: "two words", Formula: new(sat.Formula)},
		{Puzzle: "any", Formula: &sat.Formula{Lazy: make([]sat.Lazy, 1)}},
		{Puzzle: "any", Formula: &sat.Formula{Outputs: []sat.Output{{Name: "a"}, {Name: "a"}}}},
		{Puzzle: "any", Formula: &sat.Formula{Outputs: []sat.Output{{Name: "a", Values: []sat.Sum{sat.Tally(1)}}}}},
	} {
		var out bytes.Buffer
		if err := e.Write(&out, decode.DIMACS); err == nil || out.Len() > 0 {
			t.Errorf("%+v: got %q, %v", e, &out, err)
		}
	}
}

func TestKindsOfFailure(t *testing.T) {
	e := read(t, version1)
	e.Formula.Objectives = []sat.Sum{{Base: 7}} // folded to a constant, but still an objective
	e = read(t, written(t, e, decode.WCNF))
	for text, want := range map[string]error{
		"s UNKNOWN\n":                     sat.ErrGaveUp,
		"s SATISFIABLE\nv 1 2 3 -4 0\n":   sat.ErrGaveUp,
		"s SATISFIABLE\nv 1 2 -3 0\n":     decode.ErrWrongModel,
		"s OPTIMUM FOUND\nv -1 -2 3 0\n":  decode.ErrWrongModel,
		"s OPTIMUM FOUND\nv 1 2 3 -4 0\n": nil,
		"s UNSATISFIABLE\n":               nil,
	} {
		if _, err := e.Result(strings.NewReader(text)); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
}

// randomExport's outputs are the variables, and a list long enough to be wrapped.
func randomExport(seed uint64, format decode.Format) decode.Export {
	shape := sattest.Shape{Vars: 7, Show: true, Linears: format == decode.OPB}
	if format != decode.DIMACS {
		shape.Objectives = 2
	}
	f := sattest.Random(rand.New(rand.NewPCG(seed, 0)), shape)
	bits := sat.Output{Name: "bits"}
	for v := range sat.Lit(f.Vars) {
		bits.Values = append(bits.Values, sat.Tally(v+1))
	}
	mixed := sat.Tally(sat.True, sat.False).Plus(bits.Values...).Plus(f.Objectives...).Times(-7)
	f.Outputs = []sat.Output{bits, {Name: "mixed", Values: slices.Repeat([]sat.Sum{mixed}, 9)}}
	return decode.Export{Puzzle: "random", Instance: "a;\nb", Formula: f}
}

func TestThroughRealSolvers(t *testing.T) {
	const sat4j = "/usr/share/java/org.ow2.sat4j.pb.jar"
	for _, c := range []struct {
		command []string
		format  decode.Format
		rounds  uint64
	}{
		{[]string{"cadical"}, decode.DIMACS, 15},
		{[]string{"cryptominisat5"}, decode.DIMACS, 15},
		{[]string{"picosat"}, decode.DIMACS, 15},
		{[]string{"clasp"}, decode.DIMACS, 15},
		{[]string{"clasp"}, decode.OPB, 50},
		{[]string{"clasp"}, decode.WCNF, 50},
		{[]string{"java", "-jar", sat4j}, decode.OPB, 4},
	} {
		t.Run(c.command[0], func(t *testing.T) {
			if _, err := os.Stat(sat4j); err != nil && c.command[0] == "java" {
				t.Skip(err)
			}
			sattest.Require(t, c.command[0])
			path := filepath.Join(t.TempDir(), "formula")
			for seed := range c.rounds {
				e := randomExport(seed, c.format)
				text := written(t, e, c.format)
				if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
					t.Fatal(err)
				}
				output, _ := exec.Command(c.command[0], append(c.command[1:], path)...).Output()
				got, err := read(t, text).Result(bytes.NewReader(output))
				if errors.Is(err, sat.ErrGaveUp) && bytes.Contains(output, []byte("s SATISFIABLE")) && c.format == decode.WCNF {
					continue // clasp claims no optimum when simplifying alone fixes the objective
				}
				if err != nil || !isRight(e.Formula, got) {
					t.Fatalf("got %+v, %v for\n%s\nfrom\n%s", got, err, text, output)
				}
			}
		})
	}
}

func isRight(f *sat.Formula, got decode.Outcome) bool {
	if got.Status != sat.Satisfiable {
		return sattest.Count(f) == 0
	}
	m := sat.Model(got.Values.Bools("bits"))
	return f.SatisfiedBy(m) && reflect.DeepEqual(got.Values, decode.Model(f.Outputs, m)) &&
		got.Optimal == (len(f.Objectives) > 0) && slices.Equal(sattest.Costs(f, m), sattest.LeastCosts(f))
}

func FuzzReadExport(f *testing.F) {
	f.Add(version1, "s SATISFIABLE\nv 1 -2 3 0\n")
	for _, format := range formats {
		f.Add(written(f, randomExport(3, format), format), "s OPTIMUM FOUND\nv 0101\n")
	}
	f.Fuzz(func(t *testing.T, text, output string) {
		e, err := decode.ReadExport(strings.NewReader(text))
		if err != nil || e.Formula.Vars > 1<<16 {
			return
		}
		if again := read(t, written(t, e, decode.OPB)); again.Instance != e.Instance || !reflect.DeepEqual(again.Formula.Outputs, e.Formula.Outputs) {
			t.Fatalf("%+v came back as %+v", e, again)
		}
		if got, err := e.Result(strings.NewReader(output)); (err == nil) == (got.Status == sat.Unknown) {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}
