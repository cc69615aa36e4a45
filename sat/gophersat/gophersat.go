// Package gophersat adapts github.com/crillab/gophersat to [sat.Backend].
//
// gophersat's propagation, conflict analysis, clause store and branching are
// sound, but the public calls around them are not: they cannot be stopped,
// repeat models, forget unit clauses under assumptions, and corrupt each other
// across goroutines. So the adapter calls the sound parts one step at a time,
// which also lets it count conflicts exactly and carry on from the last model
// after a blocking clause.
package gophersat

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync/atomic"

	"github.com/crillab/gophersat/solver"

	"github.com/cluesat/cluesat/sat"
)

// Backend makes gophersat solvers, which may run in any number of goroutines.
// They propagate Linears directly; package encode can spell those out as
// clauses first, which is usually faster. The zero value is ready to use.
type Backend struct {
	// Meter, if set, counts and limits the work of all the solvers together.
	Meter *Meter

	// Proof, if set, receives a DRAT proof from a solver that refutes a formula
	// of clauses alone, with none added later.
	Proof io.Writer
}

// A Meter counts conflicts.
type Meter struct {
	Conflicts atomic.Int64

	// Budget, if positive, is the count at which searches end with sat.ErrGaveUp.
	Budget int64
}

// maxBound is where gophersat's 30 bits for a constraint's bound run out.
const maxBound = 1 << 30

// pollEvery is how many small steps pass between looks at the context.
const pollEvery = 1 << 10

// Load implements [sat.Backend].
func (b Backend) Load(ctx context.Context, f *sat.Formula) (sat.Solver, error) {
	if err := f.Validate(); err != nil {
		return nil, err
	}
	if b.Proof != nil && len(f.Linears) > 0 {
		return nil, errors.New("a DRAT proof needs a formula of clauses alone")
	}
	in, err := newInternals(f.Vars)
	if err != nil {
		return nil, err
	}
	if b.Meter == nil {
		b.Meter = new(Meter)
	}
	s := &search{internals: in, Backend: b, marks: make([]int8, f.Vars), schedule: newSchedule()}
	*s.decay = activityDecay
	s.rank(f.Hints)
	s.reserveWatches(f)
	if err := s.loadClauses(ctx, f); err != nil {
		return nil, err
	}
	for _, c := range f.Linears {
		if err := errors.Join(ctx.Err(), s.loadLinear(c)); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// rank sets the order of the first decisions: the hints, then the variables by
// number. The activities are so small that one conflict outweighs them.
func (s *search) rank(hints []sat.Lit) {
	const tiny = 1e-12
	vars := len(s.activity)
	for v := range s.activity {
		s.activity[v] = tiny * float64(vars-v)
	}
	for i, hint := range slices.Backward(hints) {
		if !hint.IsConst() {
			v := hint.Var() - 1
			s.phase[v] = hint > 0
			s.activity[v] = tiny * float64(vars+len(hints)-i)
			promote(s.queue, v)
		}
	}
}

// reserveWatches cuts all the watch lists from one array, since growing them
// one by one would take most of the time of an easy puzzle.
func (s *search) reserveWatches(f *sat.Formula) {
	sizes := make([]struct{ binary, long int32 }, len(s.binary))
	total := 0
	for clause := range f.Clauses() {
		total += min(len(clause), 2)
		for _, l := range clause[:min(len(clause), 2)] {
			if size := &sizes[convert(-l)]; len(clause) == 2 {
				size.binary++
			} else {
				size.long++
			}
		}
	}
	room := make([]watcher, total)
	for l, size := range sizes {
		s.binary[l], room = room[:0:size.binary], room[size.binary:]
		s.long[l], room = room[:0:size.long], room[size.long:]
	}
}

func (s *search) loadClauses(ctx context.Context, f *sat.Formula) error {
	clauses := make([]solver.Clause, 0, f.NumClauses())
	room := make([]solver.Lit, f.NumLiterals())
	for clause := range f.Clauses() {
		if len(clauses)%pollEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		lits, needed := s.distinct(room[:0], clause)
		switch {
		case !needed:
		case len(lits) == 0:
			s.refuted = true
		case len(lits) == 1:
			s.assertFact(lits[0])
		default:
			room = room[len(lits):]
			clauses = append(clauses, *solver.NewClause(slices.Clip(lits)))
			watchClause(s.Solver, &clauses[len(clauses)-1])
		}
	}
	return nil
}

// distinct appends each literal of clause to lits once, as gophersat requires,
// and reports whether the clause can be false at all.
func (s *search) distinct(lits []solver.Lit, clause []sat.Lit) (_ []solver.Lit, needed bool) {
	needed = true
	for _, l := range clause {
		if l.IsConst() {
			needed = needed && l == sat.False
			continue
		}
		switch lit := convert(l); s.marks[lit.Var()] {
		case 0:
			s.marks[lit.Var()] = int8(sign(lit))
			lits = append(lits, lit)
		case int8(-sign(lit)):
			needed = false
		}
	}
	for _, l := range lits {
		s.marks[l.Var()] = 0
	}
	return lits, needed
}

func (s *search) loadLinear(c sat.Linear) error {
	return errors.Join(s.loadAtLeast(c.Terms, 1, c.Min), s.loadAtLeast(c.Terms, -1, c.Total()-c.Max))
}

func (s *search) loadAtLeast(terms []sat.Term, sign sat.Lit, bound int) error {
	if bound <= 0 {
		return nil
	}
	if bound >= maxBound {
		return fmt.Errorf("the bound %d is too large for gophersat's own constraints", bound)
	}
	lits, weights := make([]solver.Lit, len(terms)), make([]int, len(terms))
	for i, t := range terms {
		lits[i], weights[i] = convert(sign*t.Lit), t.Weight
	}
	if slices.Max(weights) == 1 && bound < len(lits) {
		watchClause(s.Solver, solver.NewCardClause(lits, bound))
	} else {
		watchClause(s.Solver, solver.NewPBClause(lits, weights, bound))
	}
	return nil
}

func convert(l sat.Lit) solver.Lit { return solver.IntToLit(int32(l)) }

func sign(l solver.Lit) int { return 1 - 2*int(l&1) }
