package sattest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/sat"
)

// CheckSession puts a session through a random course of additions, probes and
// searches, and compares each model and core with brute force. The back end must
// take Linears.
func CheckSession(t *testing.T, backend sat.Backend, rng *rand.Rand) {
	t.Helper()
	f := &sat.Formula{Vars: 3 + rng.IntN(5)}
	whole := f.Clone() // with the clauses that f has only as lazy constraints
	grow := func() {
		switch clause := RandomLits(rng, f.Vars, 2+rng.IntN(3)-rng.IntN(12)/11); rng.IntN(8) {
		case 0:
			if f.Vars < 9 {
				whole.Vars = f.NewVar().Var()
			}
		case 1:
			sum := randomSum(rng, f)
			least, most := sum.Range()
			least, most = least+rng.IntN((most-least)/2+1), most-rng.IntN((most-least)/3+1)
			f.AddLinear(sum, least, most)
			whole.AddLinear(sum, least, most)
		case 2:
			lazy := propagated(t, clause[1:])
			lazy.Transient = rng.IntN(2) == 0
			f.Lazy = append(f.Lazy, lazy.If(-clause[0]))
			whole.Add(clause...)
		default:
			f.Add(clause...)
			whole.Add(clause...)
		}
	}
	for range rng.IntN(3 * f.Vars) {
		grow()
	}
	s, err := sat.NewSession(t.Context(), backend, f)
	if err != nil {
		t.Fatal(err)
	}
	var assumed []sat.Lit
	for range 10 {
		assumed = append(assumed[:rng.IntN(len(assumed)+1)], RandomLits(rng, f.Vars, rng.IntN(4))...)
		if rng.IntN(3) == 0 {
			checkProbe(t, s, whole, assumed)
		} else {
			checkSolve(t, s, whole, assumed)
		}
		for range rng.IntN(3) {
			grow()
		}
	}
}

// propagated returns a clause as a lazy constraint, whose propagator knows of the
// assignment only by following the trail.
func propagated(t *testing.T, clause []sat.Lit) sat.Lazy {
	return sat.Lazy{Watch: clause, Propagator: func() sat.Propagator {
		var trail []sat.Lit
		return func(p *sat.Partial) [][]sat.Lit {
			trail = append(trail[:p.Kept], p.Trail[p.Kept:]...)
			open := 0
			for _, l := range clause {
				if p.Holds(l) != slices.Contains(trail, l) {
					t.Fatalf("the trail %v is wrong about %d", trail, l)
				}
				if p.Open(l) {
					open++
				}
			}
			if open > 1 || slices.ContainsFunc(clause, p.Holds) {
				return nil
			}
			return [][]sat.Lit{clause}
		}
	}}
}

func checkProbe(t *testing.T, s *sat.Session, f *sat.Formula, assumed []sat.Lit) {
	t.Helper()
	p, err := s.Probe(t.Context(), assumed...)
	if err != nil {
		t.Fatal(err)
	}
	if p == nil {
		checkCore(t, s.Core(), f, assumed)
		return
	}
	for m := range Models(assuming(f, assumed...)) {
		if slices.ContainsFunc(sat.Negate(p.Trail), m.Holds) {
			t.Fatalf("%v do not imply %v in %+v", assumed, p.Trail, f)
		}
	}
	for clause := range assuming(f, assumed...).Clauses() {
		left := slices.DeleteFunc(slices.Clone(clause), func(l sat.Lit) bool { return p.Holds(-l) })
		if len(left) == 0 {
			t.Fatalf("%v overlooks the clause %v", p.Trail, clause)
		}
	}
}

func checkSolve(t *testing.T, s *sat.Session, f *sat.Formula, assumed []sat.Lit) {
	t.Helper()
	m, err := s.Solve(t.Context(), assumed...)
	if err != nil || m != nil && !assuming(f, assumed...).SatisfiedBy(m) {
		t.Fatalf("got %v, %v for %v in %+v", m, err, assumed, f)
	}
	if m != nil {
		return
	}
	checkCore(t, s.Core(), f, assumed)
	core, err := s.MinimalCore(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	checkCore(t, core, f, assumed)
	for i, l := range core {
		if !Satisfiable(assuming(f, slices.Concat(core[:i], core[i+1:])...)) {
			t.Fatalf("the core %v does not need %d in %+v", core, l, f)
		}
	}
}

func checkCore(t *testing.T, core []sat.Lit, f *sat.Formula, assumed []sat.Lit) {
	t.Helper()
	foreign := slices.ContainsFunc(core, func(l sat.Lit) bool { return !slices.Contains(assumed, l) })
	if foreign || Satisfiable(assuming(f, core...)) {
		t.Fatalf("%v is no core of %v in %+v", core, assumed, f)
	}
}
