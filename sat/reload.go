package sat

import (
	"context"
	"slices"
)

func loadIncremental(ctx context.Context, backend Backend, f *Formula) (Incremental, error) {
	solver, err := backend.Load(ctx, f)
	if err != nil {
		return nil, err
	}
	if incremental, ok := solver.(Incremental); ok {
		return incremental, nil
	}
	return &reloading{Solver: solver, backend: backend, f: f.Clone()}, nil
}

func (s *Session) isIncremental() bool {
	_, reloads := s.solver.(*reloading)
	return !reloads
}

// reloading makes any solver Incremental, by keeping its formula and loading that
// again. Its cores are all the assumptions, and it takes no advice.
type reloading struct {
	Solver
	backend  Backend
	f        *Formula
	hook     Hook
	core     []Lit
	trail    []Lit
	reported int
}

func (r *reloading) Vars() int { return r.f.Vars }

func (r *reloading) Add(clause ...Lit) {
	r.f.Add(clause...)
	r.Solver.Add(clause...)
}

func (r *reloading) Extend(ctx context.Context, more *Formula) error {
	f := r.f.Clone()
	f.Vars, f.Linears = more.Vars, append(f.Linears, more.Linears...)
	for clause := range more.Clauses() {
		f.Add(clause...)
	}
	solver, err := r.backend.Load(ctx, f)
	if err == nil {
		r.Solver, r.f = solver, f
	}
	return err
}

func (r *reloading) Solve(ctx context.Context, assumptions ...Lit) (Status, error) {
	r.core = slices.Clone(assumptions)
	for {
		status, err := r.Solver.Solve(ctx, assumptions...)
		if status != Satisfiable || r.hook == nil {
			return status, err
		}
		r.trail, r.reported = r.trail[:0], 0
		for v := range r.f.Vars {
			r.trail = append(r.trail, r.Model().Pick(Lit(v+1)))
		}
		if !r.addFromHook() {
			return status, nil
		}
	}
}

func (r *reloading) Probe(ctx context.Context, assumptions ...Lit) (bool, error) {
	r.core = slices.Clone(assumptions)
	for {
		values, err := propagate(ctx, r.f, assumptions)
		if values == nil {
			return false, err
		}
		r.trail, r.reported = r.trail[:0], 0
		for v, value := range values {
			if value != 0 {
				r.trail = append(r.trail, Lit(v*int(value)))
			}
		}
		if r.hook == nil || !r.addFromHook() {
			return true, nil
		}
	}
}

// addFromHook reports whether the hook had any clause that is not yet satisfied.
func (r *reloading) addFromHook() (added bool) {
	holds := setOf(append(r.trail, True))
	for clauses, _ := r.hook(); len(clauses) > 0; clauses, _ = r.hook() {
		for _, clause := range clauses {
			if !slices.ContainsFunc(clause, func(l Lit) bool { return holds[l] }) {
				r.Add(clause...)
				added = true
			}
		}
	}
	return added
}

func (r *reloading) Changes() (kept int, fresh []Lit) {
	kept, r.reported = r.reported, len(r.trail)
	return kept, r.trail[kept:]
}

func (r *reloading) Connect(hook Hook, _ []Lit) { r.hook = hook }
func (r *reloading) Block(clause ...Lit)        { r.Add(clause...) }
func (r *reloading) Core() []Lit                { return r.core }
func (r *reloading) Chain() []Lit               { return nil }
func (r *reloading) Hint([]Lit)                 {}
func (r *reloading) Prefer([]Lit)               {}
func (r *reloading) Conflicts() int             { return 0 }
func (r *reloading) Propagations() int          { return 0 }
func (r *reloading) StopAt(int)                 {}

// Limit is never called, since an [Optimizer] gives such a solver a new formula for each bound.
func (r *reloading) Limit([]Term, int) func(int) { return nil }
