package sat_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/sattest"
)

// plain hides all of a solver but what sat.Solver has.
type plain struct{ sat.Backend }

func (p plain) Load(ctx context.Context, f *sat.Formula) (sat.Solver, error) {
	solver, err := p.Backend.Load(ctx, f)
	return struct{ sat.Solver }{solver}, err
}

func TestSessionsMatchBruteForce(t *testing.T) {
	lowering := encode.Backend(backend, encode.Encodings{}.ClausesOnly())
	for name, b := range map[string]sat.Backend{"native": backend, "lowered": lowering, "plain": plain{lowering}} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(400) {
				sattest.CheckSession(t, b, rand.New(rand.NewPCG(seed, 3)))
			}
		})
	}
}

func newSession(t testing.TB, f *sat.Formula) *sat.Session {
	t.Helper()
	s, err := sat.NewSession(t.Context(), backend, f)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestUnknownLiteralsAreErrors(t *testing.T) {
	unknown := [][]sat.Lit{{9}}
	for name, misuse := range map[string]func(*sat.Session, *sat.Formula){
		"clause":    func(s *sat.Session, _ *sat.Formula) { s.Add(1, 9) },
		"zero":      func(s *sat.Session, _ *sat.Formula) { s.Add(0) },
		"linear":    func(s *sat.Session, _ *sat.Formula) { s.AddLinear(sat.Tally(1, 2, 3, 9), 2, 2) },
		"hint":      func(s *sat.Session, _ *sat.Formula) { s.Hint(9) },
		"preferred": func(s *sat.Session, _ *sat.Formula) { s.Prefer(-9) },
		"shrinking": func(_ *sat.Session, f *sat.Formula) { f.Vars-- },
		"cut": func(_ *sat.Session, f *sat.Formula) {
			f.Lazy = []sat.Lazy{{Cuts: func(sat.Model) [][]sat.Lit { return unknown }}}
		},
		"propagated": func(_ *sat.Session, f *sat.Formula) {
			f.Lazy = []sat.Lazy{{Propagator: func() sat.Propagator { return func(*sat.Partial) [][]sat.Lit { return unknown } }}}
		},
	} {
		f := &sat.Formula{Vars: 3}
		s := newSession(t, f)
		if _, err := s.Solve(t.Context(), 4); err == nil {
			t.Error("a variable that the formula lacks was assumed")
		}
		if m, err := s.Solve(t.Context()); m == nil {
			t.Errorf("after a bad assumption: %v", err)
		}
		misuse(s, f)
		if m, err := s.Solve(t.Context()); m != nil || err == nil {
			t.Errorf("%s: got %v, %v", name, m, err)
		}
	}
}

func TestConflictLimitLastsForOneCall(t *testing.T) {
	s := newSession(t, sattest.Pigeons(6))
	if _, err := s.SolveWithin(t.Context(), 20); !errors.Is(err, sat.ErrConflictLimit) || s.Conflicts() != 20 {
		t.Errorf("got %v after %d conflicts", err, s.Conflicts())
	}
	if m, err := s.Solve(t.Context()); m != nil || err != nil {
		t.Errorf("got %v, %v", m, err)
	}
}

func TestAdviceChoosesAmongModels(t *testing.T) {
	f := &sat.Formula{Vars: 4}
	f.Add(-1, -2)
	s := newSession(t, f)
	s.Prefer(3, -4)
	for _, hints := range [][]sat.Lit{{2, 1}, {1, 2}} {
		s.Hint(hints...)
		m, err := s.Solve(t.Context())
		if want := (sat.Model{hints[0] == 1, hints[0] == 2, true, false}); !slices.Equal(m, want) {
			t.Errorf("got %v, %v; want %v", m, err, want)
		}
	}
}

// The clash is a chain of 150 implications, among 20,000 easy clauses.
func BenchmarkMinimalCore(b *testing.B) {
	const vars, chain = 6000, 150
	r := rand.New(rand.NewPCG(1, 1))
	f := &sat.Formula{Vars: vars}
	var guards []sat.Lit
	guarded := func(clause ...sat.Lit) {
		guards = append(guards, f.NewVar())
		f.Add(append(clause, -guards[len(guards)-1])...)
	}
	for range 20_000 - chain {
		guarded(sattest.RandomLits(r, vars, 3)...)
	}
	guarded(1)
	for v := sat.Lit(1); v < chain-1; v++ {
		guarded(-v, v+1)
	}
	guarded(1 - chain)
	r.Shuffle(len(guards), func(i, j int) { guards[i], guards[j] = guards[j], guards[i] })
	for b.Loop() {
		s := newSession(b, f)
		_, _ = s.Solve(b.Context(), guards...)
		if core, err := s.MinimalCore(b.Context()); err != nil || len(core) > 2*chain {
			b.Fatal(len(core), err)
		}
	}
}
