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

	// tighten is called when the best model has improved.
	tighten()
}

// A ladderCeiling is for an objective in unary, which has a literal for each bound.
type ladderCeiling struct {
	*goal
	rungs []Lit
}

func (c ladderCeiling) below(gain int) []Lit { return []Lit{-c.rungs[c.upper()-gain-c.cost.Base]} }

func (c ladderCeiling) relaxed() []Lit { return nil }

// tighten makes the bound a fact, which drops out of all that the solver learns.
func (c ladderCeiling) tighten() { c.Add(c.below(0)...) }

// A linearCeiling is a constraint that tightens in place, so that all that the
// solver has learned from it stays true: if guard holds, the objective plus the
// gain is at most the best model's.
type linearCeiling struct {
	*goal
	guard    Lit
	gain     []Lit    // a number in binary, the lowest bit first
	lowerers []func() // one for each constraint
}

func newLinearCeiling(ctx context.Context, g *goal) (*linearCeiling, error) {
	c := &linearCeiling{goal: g, guard: g.NewVar()}
	for range bits.Len(uint(g.upper() - g.cost.Base)) {
		c.gain = append(c.gain, g.NewVar())
	}
	return c, c.add(ctx, Sum{Terms: g.cost.Terms}, 1)
}

// add puts under the ceiling a normal sum that is at most the objective's terms times scale.
func (c *linearCeiling) add(ctx context.Context, sum Sum, scale int) error {
	terms := slices.Clone(sum.Terms)
	for place, bit := range c.gain {
		terms = append(terms, Term{scale << place, bit})
	}
	excuse := Linear{Terms: terms}.Total() // the guard's weight
	most := func() int { return scale*(c.upper()-c.cost.Base) - sum.Base + excuse }
	tighten, err := c.limit(ctx, append(terms, Term{excuse, c.guard}), most())
	c.lowerers = append(c.lowerers, func() { tighten(most()) })
	return err
}

func (c *linearCeiling) below(gain int) []Lit {
	lits := []Lit{c.guard}
	for place, bit := range c.gain {
		lits = append(lits, bit*Lit(2*(gain>>place&1)-1))
	}
	return lits
}

func (c *linearCeiling) relaxed() []Lit { return append(Negate(c.gain), -c.guard) }

func (c *linearCeiling) tighten() {
	for _, lower := range c.lowerers {
		lower()
	}
}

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
