package sat

import (
	"context"
	"errors"
	"slices"

	"github.com/cluesat/cluesat/sat/internal/vet"
)

// An extent is the size of each part of a formula that a session follows.
type extent struct{ vars, clauses, linears, hints, lazy int }

func (f *Formula) extent() extent {
	return extent{f.Vars, len(f.ends), len(f.Linears), len(f.Hints), len(f.Lazy)}
}

// advice waits for the next search, by when the solver has all its variables.
type advice struct {
	hints, preferred []Lit
	prefers          bool
}

// startSearch loads the part of a valid formula in which a cube of literals holds.
func startSearch(ctx context.Context, backend Backend, f *Formula, cube []Lit) (*Session, error) {
	folded := f.Clone()
	folded.Outputs, folded.Objectives = nil, nil
	renaming, err := folded.Fold(ctx, cube...)
	if err != nil {
		return nil, err
	}
	s := &Session{f: f, loaded: f.extent(), renaming: renaming}
	if renaming == nil {
		s.renaming, folded = slices.Repeat(Renaming{True}, f.Vars), new(Formula)
		folded.Add()
	}
	s.original = make([]Lit, folded.Vars+1)
	for i, l := range s.renaming {
		if !l.IsConst() {
			s.original[l] = Lit(i + 1)
		}
	}
	for _, l := range cube {
		s.extra.Add(l)
	}
	if s.solver, err = loadIncremental(ctx, backend, folded); err != nil {
		return nil, err
	}
	s.connect(f.Lazy)
	return s, nil
}

// prepare brings the solver up to date for a call under these assumptions.
func (s *Session) prepare(ctx context.Context, assumptions []Lit) error {
	s.core, s.failed = nil, false
	if err := s.catchUp(ctx); err != nil {
		return err
	}
	given := s.advice
	s.advice = advice{hints: given.hints[:0], preferred: given.preferred[:0]}
	for _, lits := range [][]Lit{given.hints, given.preferred, assumptions} {
		if err := vet.Lits(s.f.Vars, lits...); err != nil {
			return err
		}
	}
	s.solver.Hint(s.rename(given.hints))
	if given.prefers {
		s.solver.Prefer(s.rename(given.preferred))
	}
	return nil
}

// catchUp gives the solver whatever has been added to f.
func (s *Session) catchUp(ctx context.Context) error {
	if s.f.extent() == s.loaded {
		return s.f.err
	}
	more, err := s.f.since(s.loaded)
	if err != nil {
		return err
	}
	// New variables come after any that the solver has made for itself.
	renaming, lazy := s.renaming, more.Lazy
	more.Vars, more.Lazy = s.solver.Vars(), nil
	for len(renaming) < s.f.Vars {
		renaming = append(renaming, more.NewVar())
	}
	more.rename(renaming)
	if err := s.solver.Extend(ctx, more); err != nil {
		return err
	}
	for v := s.loaded.vars; v < s.f.Vars; v++ {
		gap := int(renaming[v]) - len(s.original)
		s.original = append(append(s.original, make([]Lit, gap)...), Lit(v+1))
	}
	s.renaming, s.loaded = renaming, s.f.extent()
	s.connect(lazy)
	return nil
}

// since returns a valid copy of what f has gained since it had the given extent.
func (f *Formula) since(old extent) (*Formula, error) {
	now := f.extent()
	if min(now.vars-old.vars, now.clauses-old.clauses, now.linears-old.linears, now.hints-old.hints, now.lazy-old.lazy) < 0 {
		return nil, errors.New("a session's formula may only grow")
	}
	more := &Formula{
		Vars: f.Vars, Show: []Lit{}, err: f.err,
		Linears: slices.Clone(f.Linears[old.linears:]), Hints: f.Hints[old.hints:], Lazy: f.Lazy[old.lazy:],
	}
	for i := old.clauses; i < now.clauses; i++ {
		more.Add(f.clause(uint32(i))...)
	}
	return more, more.Validate()
}
