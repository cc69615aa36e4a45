package sat

import (
	"context"
	"errors"
)

// start loads the formula and looks for a first model. It tries the cheap side of the
// first objective, unless that is one number, whose cheap side is the hard one.
func (r *record) start(ctx context.Context, backend Backend) (*Session, error) {
	s, err := startSearch(ctx, backend, r.f.Clone(), nil)
	if err != nil {
		return nil, err
	}
	var cheap []Lit
	if len(r.f.Objectives) > 0 {
		if _, unary := r.f.ladder(r.f.Objectives[0]); !unary {
			cheap = cheapSides(heaviestFirst(r.f.Objectives[0].Normal().Terms))
		}
	}
	s.Hint(cheap...)
	m, err := s.firstModel(ctx, cheap)
	if m != nil {
		r.offer(m)
	}
	return s, err
}

// firstModel gives local search some of the time, if there are constraints that count.
func (s *Session) firstModel(ctx context.Context, cheap []Lit) (Model, error) {
	if len(s.f.Linears) == 0 || len(s.f.Lazy) > 0 || !s.f.fitsInRows() {
		return s.Solve(ctx)
	}
	const firstTurn = 300
	var local *localSearch
	for conflicts := firstTurn; ; conflicts += conflicts / 2 {
		before := s.Propagations()
		if m, err := s.SolveWithin(ctx, conflicts); !errors.Is(err, ErrConflictLimit) {
			return m, err
		}
		if local == nil {
			local = newLocalSearch(s.f.Vars, s.f.rows(), cheap)
		}
		work := s.Propagations() - before + perConflict*conflicts
		if found, _ := local.run(ctx, looksAPropagation*work/4); found {
			return s.Solve(ctx, local.model.lits()...)
		}
	}
}

// lits returns the true literal of each variable.
func (m Model) lits() []Lit {
	lits := make([]Lit, len(m))
	for v := range lits {
		lits[v] = m.Pick(Lit(v + 1))
	}
	return lits
}
