package gophersat

import (
	"context"
	"errors"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// pollEvery is how many small steps pass between looks at the context.
const pollEvery = 1 << 10

func (s *search) Vars() int { return len(s.binding) }

func (s *search) Extend(ctx context.Context, more *sat.Formula) error {
	if err := more.Validate(); err != nil {
		return err
	}
	if s.proof.wanted() && len(more.Linears) > 0 {
		return errors.New("a DRAT proof needs a formula of clauses alone")
	}
	add := s.Add
	if s.Vars() == 0 {
		add = s.load
		s.grow(more.Vars)
		s.reserve(more)
	}
	s.grow(more.Vars)
	added := 0
	for clause := range more.Clauses() {
		added++
		if added%pollEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		add(clause...)
	}
	for _, c := range more.Linears {
		if err := ctx.Err(); err != nil {
			return err
		}
		s.addLinear(c)
	}
	s.lookahead.include(more.Show)
	s.Hint(more.Hints)
	return nil
}

// grow makes the number of variables at least vars.
func (s *search) grow(vars int) {
	old := s.Vars()
	if vars <= old {
		return
	}
	s.binary, s.long = extended(s.binary, 2*vars), extended(s.long, 2*vars)
	s.linear = extended(s.linear, 2*vars)
	s.atMostOne = s.linear
	s.binding, s.reason = extended(s.binding, vars), extended(s.reason, vars)
	s.trail = slices.Grow(s.trail, vars-len(s.trail))
	s.marks, s.phases = extended(s.marks, vars), extended(s.phases, vars)
	s.standing = extended(s.standing, vars)
	s.growLimits()
	s.vsids.Grow(vars - old)
}

// extended returns s with zeros added, up to the given length.
func extended[T any](s []T, length int) []T {
	if len(s) == 0 {
		return make([]T, length)
	}
	return append(s, make([]T, max(length-len(s), 0))...)
}

func (s *search) reserve(f *sat.Formula) {
	room := newRoom(s.Vars())
	for clause := range f.Clauses() {
		if len(clause) >= 2 {
			room.count(internal(clause[0]), internal(clause[1]), len(clause))
		}
	}
	s.allocate(room)
	s.literals = f.NumLiterals()
	if len(f.Linears) > 0 {
		s.reserveOccurrences(f.Linears)
	}
}

// load is Add for a solver that has propagated nothing yet.
func (s *search) load(clause ...sat.Lit) {
	if lits, needed := s.distinct(clause); needed {
		s.store(lits)
	}
}

// store takes a clause whose literals are not false, or not yet propagated.
func (s *search) store(lits []lit) {
	switch len(lits) {
	case 0:
		s.refuted = true
	case 1:
		s.assertFact(lits[0])
	default:
		s.watch(lits, 0)
	}
}

// distinct returns each literal of clause once, as gophersat requires, in scratch
// space. It also reports whether the clause can be false at all.
func (s *search) distinct(clause []sat.Lit) (lits []lit, needed bool) {
	lits, needed = s.scratch[:0], true
	for _, given := range clause {
		if given.IsConst() {
			needed = needed && given == sat.False
			continue
		}
		switch l := internal(given); s.marks[l.variable()] {
		case unmarked:
			s.marks[l.variable()] = mark(l.sign())
			lits = append(lits, l)
		case mark(-l.sign()):
			needed = false
		}
	}
	s.unmark(lits)
	s.scratch = lits
	return lits, needed
}
