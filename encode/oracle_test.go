package encode_test

import (
	"iter"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// An oracle judges clauses by plain unit propagation and backtracking, so that
// it shares nothing with the code under test.
type oracle struct {
	vars    int
	clauses [][]sat.Lit
}

// lowered returns an oracle for f with its Linears spelled out.
func lowered(t *testing.T, f *sat.Formula, e encode.Encodings) oracle {
	t.Helper()
	f = f.Clone()
	if err := encode.Lower(t.Context(), f, e); err != nil {
		t.Fatal(err)
	}
	if err := f.Validate(); err != nil || len(f.Linears) > 0 {
		t.Fatalf("lowering left %d Linears and the error %v", len(f.Linears), err)
	}
	return oracle{f.Vars, slices.Collect(f.Clauses())}
}

// A trail holds, by variable, the literal that is true, or 0.
type trail []sat.Lit

func (t trail) holds(l sat.Lit) bool { return l == sat.True || l != sat.False && t[l.Var()] == l }

// propagate returns all that follows from assumed, or nil after a conflict.
func (o oracle) propagate(assumed []sat.Lit) trail {
	known := make(trail, o.vars+1)
	for _, l := range assumed {
		if known.holds(-l) {
			return nil
		}
		if l != sat.True {
			known[l.Var()] = l
		}
	}
	for again := true; again; {
		again = false
		for _, clause := range o.clauses {
			switch open, l := known.open(clause); open {
			case 0:
				return nil
			case 1:
				known[l.Var()], again = l, true
			}
		}
	}
	return known
}

// open returns how many literals of clause are unknown, and one of them, or -1 if
// the clause is true.
func (t trail) open(clause []sat.Lit) (n int, last sat.Lit) {
	for _, l := range clause {
		switch t[l.Var()] {
		case l:
			return -1, 0
		case 0:
			n, last = n+1, l
		}
	}
	return n, last
}

func (o oracle) satisfiable(assumed []sat.Lit) bool {
	known := o.propagate(assumed)
	if known == nil {
		return false
	}
	for _, clause := range o.clauses {
		if open, l := known.open(clause); open > 0 {
			assumed = slices.Clip(assumed)
			return o.satisfiable(append(assumed, l)) || o.satisfiable(append(assumed, -l))
		}
	}
	return true
}

// tuples yields every way to pick one option from each list, in a reused slice.
func tuples[T any](options ...[]T) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		tuple := make([]T, len(options))
		var fill func(i int) bool
		fill = func(i int) bool {
			if i == len(options) {
				return yield(tuple)
			}
			for _, tuple[i] = range options[i] {
				if !fill(i + 1) {
					return false
				}
			}
			return true
		}
		fill(0)
	}
}

// assignments yields every way to set n variables, as true literals. If partial,
// sat.True also stands in for each variable, leaving it open.
func assignments(n int, partial bool) iter.Seq[[]sat.Lit] {
	options := make([][]sat.Lit, n)
	for i := range options {
		options[i] = []sat.Lit{sat.Lit(i + 1), -sat.Lit(i + 1)}
		if partial {
			options[i] = append(options[i], sat.True)
		}
	}
	return tuples(options...)
}

func modelOf(lits []sat.Lit) sat.Model {
	m := make(sat.Model, len(lits))
	for _, l := range lits {
		m.Set(l)
	}
	return m
}

func interval(least, most int) []int {
	var values []int
	for v := least; v <= most; v++ {
		values = append(values, v)
	}
	return values
}

func build(t testing.TB, e encode.Encodings, model func(*encode.Builder)) *sat.Formula {
	t.Helper()
	built, err := encode.Build(t.Context(), encode.Settings{Encodings: e}, model)
	if err != nil {
		t.Fatal(err)
	}
	return built.Formula
}

// eachEncoding runs test under each of the named encodings.
func eachEncoding(t *testing.T, names []string, test func(*testing.T, encode.Encodings)) {
	for _, name := range names {
		t.Run(name, func(t *testing.T) { test(t, parse(t, name)) })
	}
}

func parse(t testing.TB, names string) encode.Encodings {
	t.Helper()
	e, err := encode.ParseEncodings(names)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

var (
	atMostOnes    = []string{"auto", "pairwise", "sequential", "commander", "product"}
	cardinalities = []string{"auto", "counter", "totalizer", "sorter"}
	weighted      = []string{"auto", "bdd", "gte", "adder"}
	integers      = []string{"direct", "order", "binary"}

	// everyLowering has each encoding of Linears at least once.
	everyLowering = []string{"auto", "pairwise,counter,bdd", "sequential,totalizer,gte", "commander,sorter,adder", "product"}
)
