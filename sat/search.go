package sat

import (
	"context"
	"slices"
)

// Solve returns a model of f, or nil if it has none. It ignores objectives.
func Solve(ctx context.Context, backend Backend, f *Formula) (Model, error) {
	solve, err := Prepare(ctx, backend, f)
	if err != nil {
		return nil, err
	}
	return solve()
}

// Prepare returns a function that is [Solve] with some of f's literals assumed.
// Its calls share one solver and all that it learns, so they must not overlap.
func Prepare(ctx context.Context, backend Backend, f *Formula) (solve func(assumptions ...Lit) (Model, error), err error) {
	if err := f.Validate(); err != nil {
		return nil, err
	}
	s, err := startSearch(ctx, backend, f, nil)
	if err != nil {
		return nil, err
	}
	return func(assumptions ...Lit) (Model, error) {
		if err := ValidateLits(f.Vars, assumptions...); err != nil {
			return nil, err
		}
		return s.next(ctx, assumptions...)
	}, nil
}

// A search puts one solver to work on the part of a formula in which a cube of
// literals holds. The solver sees the folded formula; the caller never does.
type search struct {
	f        *Formula
	solver   Solver // nil if folding refuted the formula
	renaming Renaming
	extra    Formula // what a repaired model must satisfy besides f
	scratch  []Lit
}

func startSearch(ctx context.Context, backend Backend, f *Formula, cube []Lit) (*search, error) {
	folded := f.Clone()
	folded.Outputs, folded.Objectives = nil, nil
	renaming, err := folded.Fold(ctx, cube...)
	s := &search{f: f, renaming: renaming}
	if renaming == nil {
		return s, err
	}
	for _, l := range cube {
		s.extra.Add(l)
	}
	s.solver, err = backend.Load(ctx, folded)
	return s, err
}

// next returns a model that obeys the lazy constraints too, or nil if there is none.
func (s *search) next(ctx context.Context, assumptions ...Lit) (Model, error) {
	for s.solver != nil {
		if status, err := s.solver.Solve(ctx, s.renaming.Lits(assumptions)...); status != Satisfiable {
			return nil, err
		}
		m := s.renaming.Unfold(s.solver.Model())
		cuts := s.cuts(m)
		if len(cuts) == 0 {
			return m, nil
		}
		for _, cut := range cuts {
			s.tell(cut)
		}
		if s.repair(m) && !slices.ContainsFunc(Negate(assumptions), m.Holds) {
			return m, nil
		}
	}
	return nil, nil
}

func (s *search) cuts(m Model) (cuts [][]Lit) {
	for _, lazy := range s.f.Lazy {
		cuts = append(cuts, lazy.Cuts(m)...)
	}
	return cuts
}

func (s *search) repair(m Model) bool {
	tried := false
	for _, lazy := range s.f.Lazy {
		if lazy.Repair != nil {
			lazy.Repair(m)
			tried = true
		}
	}
	return tried && len(s.cuts(m)) == 0 && s.f.SatisfiedBy(m) && s.extra.SatisfiedBy(m)
}

// exclude adds a clause that does not follow from the formula.
func (s *search) exclude(clause []Lit) {
	if slices.ContainsFunc(s.f.Lazy, func(l Lazy) bool { return l.Repair != nil }) {
		s.extra.Add(clause...)
	}
	s.tell(clause)
}

func (s *search) tell(clause []Lit) {
	if s.solver == nil {
		return
	}
	s.scratch = s.scratch[:0]
	for _, l := range clause {
		if l = s.renaming.Lit(l); l != False {
			s.scratch = append(s.scratch, l)
		}
	}
	if !slices.Contains(s.scratch, True) {
		s.solver.Add(s.scratch...)
	}
}
