package sat

import (
	"context"
	"math/bits"
	"slices"
)

// A ceiling bounds an objective from above, for a search that assumes its literals.
type ceiling interface {
	// below returns assumptions under which the objective is less than the best
	// model's by at least gain, which must not take it below its range.
	below(gain int) []Lit

	// relaxed returns the literals under which the ceiling asks for least.
	relaxed() []Lit

	// lower is called when the best model has improved.
	lower()
}

// A ladderCeiling is for an objective in unary, which has a literal for each bound.
type ladderCeiling struct {
	*goal
	rungs []Lit
}

func (c ladderCeiling) below(gain int) []Lit { return []Lit{-c.rungs[c.upper()-gain-c.cost.Base]} }

func (c ladderCeiling) relaxed() []Lit { return nil }

// lower makes the bound a fact, which drops out of all that the solver learns.
func (c ladderCeiling) lower() { c.Add(c.below(0)...) }

// A linearCeiling is one constraint that tightens in place, so that all that the
// solver has learned from it stays true: if guard holds, the objective plus the
// gain is at most the best model's.
type linearCeiling struct {
	*goal
	guard   Lit
	gain    []Lit // a number in binary, the lowest bit first
	excuse  int   // the guard's weight
	tighten func(most int)
}

func newLinearCeiling(ctx context.Context, g *goal) (*linearCeiling, error) {
	c := &linearCeiling{goal: g, guard: g.NewVar()}
	terms := slices.Clone(g.cost.Terms)
	for place := range bits.Len(uint(g.upper() - g.cost.Base)) {
		c.gain = append(c.gain, g.NewVar())
		terms = append(terms, Term{1 << place, c.gain[place]})
	}
	c.excuse = Linear{Terms: terms}.Total()
	var err error
	c.tighten, err = g.limit(ctx, append(terms, Term{c.excuse, c.guard}), c.most())
	return c, err
}

func (c *linearCeiling) most() int { return c.upper() - c.cost.Base + c.excuse }

func (c *linearCeiling) below(gain int) []Lit {
	lits := []Lit{c.guard}
	for place, bit := range c.gain {
		lits = append(lits, bit*Lit(2*(gain>>place&1)-1))
	}
	return lits
}

func (c *linearCeiling) relaxed() []Lit { return append(Negate(c.gain), -c.guard) }

func (c *linearCeiling) lower() { c.tighten(c.most()) }

// limit is [Incremental.Limit] in the formula's own names.
func (s *Session) limit(ctx context.Context, terms []Term, most int) (tighten func(most int), err error) {
	if err := s.catchUp(ctx); err != nil {
		return nil, err
	}
	var renamed Sum
	for _, t := range terms {
		renamed.Add(t.Weight, s.renaming.Lit(t.Lit))
	}
	renamed = renamed.Normal()
	inSolver, at := s.solver.Limit(renamed.Terms, most-renamed.Base), len(s.extra.Linears)
	s.extra.Linears = append(s.extra.Linears, Linear{Terms: terms, Max: most})
	return func(most int) {
		inSolver(most - renamed.Base)
		s.extra.Linears[at].Max = most
	}, nil
}
