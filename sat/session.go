package sat

import (
	"cmp"
	"context"
	"slices"

	"github.com/cluesat/cluesat/sat/internal/vet"
)

// Solve returns a model of f, or nil if it has none. It ignores objectives.
func Solve(ctx context.Context, backend Backend, f *Formula) (Model, error) {
	s, err := NewSession(ctx, backend, f)
	if err != nil {
		return nil, err
	}
	return s.Solve(ctx)
}

// A Session solves one formula again and again, under assumptions and as the
// formula grows, with one solver that keeps all that it learns. Variables and
// constraints may be added between calls, to the session or to the formula itself.
// It is for one goroutine at a time.
type Session struct {
	f      *Formula
	solver Incremental
	loaded extent // how much of f the solver has
	advice advice
	err    error // the first bad literal from a propagator

	// The solver sees the folded formula; the caller never does.
	renaming Renaming
	original []Lit // by the solver's variable: f's, or 0 if it is the solver's own
	renamed  []Lit // scratch

	extra      Formula // what a repaired model must satisfy besides f
	repaired   bool    // whether the last model is
	exhausting bool    // whether only the solver knows which models are done, so that none may be

	trail     trail
	watchers  []*watcher
	probing   bool
	consulted batch
	core      []Lit
	assumed   []Lit // in the call that gave the core
	failed    bool  // whether the last call found that its assumptions cannot hold
}

// NewSession loads f into a solver from backend. From then on f may only grow.
func NewSession(ctx context.Context, backend Backend, f *Formula) (*Session, error) {
	if err := f.Validate(); err != nil {
		return nil, err
	}
	return startSearch(ctx, backend, f, nil)
}

// NewVar is [Formula.NewVar] on the session's formula.
func (s *Session) NewVar() Lit { return s.f.NewVar() }

// Add is [Formula.Add] on the session's formula. A literal that the formula
// lacks makes every later search return an error.
func (s *Session) Add(clause ...Lit) { s.f.Add(clause...) }

// AddLinear is [Formula.AddLinear] on the session's formula.
func (s *Session) AddLinear(sum Sum, least, most int) { s.f.AddLinear(sum, least, most) }

// Solve returns a model in which the assumptions hold, or nil if there is none;
// [Session.Core] then says why. It ignores objectives. The work on assumptions
// that one call after another starts with is done only once.
func (s *Session) Solve(ctx context.Context, assumptions ...Lit) (Model, error) {
	if err := s.prepare(ctx, assumptions); err != nil {
		return nil, err
	}
	return s.next(ctx, assumptions...)
}

// SolveWithin is Solve, but returns [ErrConflictLimit] after that many conflicts.
// A solver that is not [Incremental] has no limit.
func (s *Session) SolveWithin(ctx context.Context, conflicts int, assumptions ...Lit) (Model, error) {
	s.solver.StopAt(s.Conflicts() + max(conflicts, 1))
	defer s.solver.StopAt(0)
	return s.Solve(ctx, assumptions...)
}

// Conflicts returns how many conflicts the session's searches have met.
func (s *Session) Conflicts() int { return s.solver.Conflicts() }

// Propagations returns how many literals the session has propagated, which is a
// measure of its work that does not vary from run to run.
func (s *Session) Propagations() int { return s.solver.Propagations() }

// Hint asks the next search to start with these decisions, in this order.
func (s *Session) Hint(lits ...Lit) { s.advice.hints = append(s.advice.hints, lits...) }

// Prefer asks that every decision on these variables make these literals true,
// until the next call of Prefer. It never changes which models there are.
func (s *Session) Prefer(lits ...Lit) {
	s.advice.preferred, s.advice.prefers = append(s.advice.preferred[:0], lits...), true
}

// Probe finds what the assumptions imply by propagation alone, without a search.
// It returns nil if that is a conflict; [Session.Core] then says why. The result
// lasts until the next call. A probe learns nothing, but gains from what searches
// have learned. Like Solve, it keeps the work on a shared start of the assumptions.
func (s *Session) Probe(ctx context.Context, assumptions ...Lit) (*Partial, error) {
	if err := s.prepare(ctx, assumptions); err != nil {
		return nil, err
	}
	s.probing = true
	consistent, err := s.solver.Probe(ctx, s.rename(assumptions)...)
	s.probing = false
	switch {
	case err != nil || s.err != nil:
		return nil, cmp.Or(s.err, err)
	case !consistent:
		s.noteCore(assumptions)
		return nil, nil
	}
	return s.Implied(), nil
}

// Implied returns what the last Probe assigned, even if that ended in a conflict.
func (s *Session) Implied() *Partial {
	s.follow()
	return s.trail.view()
}

// next returns a model that obeys the lazy constraints too, or nil if there is none.
func (s *Session) next(ctx context.Context, assumptions ...Lit) (Model, error) {
	for {
		status, err := s.solver.Solve(ctx, s.rename(assumptions)...)
		switch {
		case err != nil || s.err != nil:
			return nil, cmp.Or(s.err, err)
		case status == Unsatisfiable:
			s.noteCore(assumptions)
			return nil, nil
		}
		m := s.renaming.Unfold(s.solver.Model())
		cuts := s.cuts(m)
		s.repaired = len(cuts) > 0 && !s.exhausting && s.repair(m) && !slices.ContainsFunc(Negate(assumptions), m.Holds)
		if len(cuts) == 0 || s.repaired {
			return m, nil
		}
		for _, cut := range cuts {
			if err := vet.Lits(len(m), cut...); err != nil {
				return nil, err
			}
			s.solver.Add(s.rename(cut)...)
		}
	}
}

// exclude adds a clause to the solver, and leaves f as it is.
func (s *Session) exclude(clause []Lit) {
	if s.f.hasRepairs() {
		s.extra.Add(clause...)
	}
	s.solver.Add(s.rename(clause)...)
}

// rename returns the solver's names for lits, until the next call.
func (s *Session) rename(lits []Lit) []Lit {
	s.renamed = s.renamed[:0]
	for _, l := range lits {
		s.renamed = append(s.renamed, s.renaming.Lit(l))
	}
	return s.renamed
}

// originalLit returns f's name for a literal of the solver, or 0 if it has none.
func (s *Session) originalLit(l Lit) Lit {
	switch {
	case l.Var() >= len(s.original):
		return 0
	case l < 0:
		return -s.original[-l]
	default:
		return s.original[l]
	}
}
