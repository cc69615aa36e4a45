package gophersat

import (
	"errors"
	"fmt"
	"slices"

	"github.com/crillab/gophersat/solver"

	"github.com/cluesat/cluesat/sat"
)

// maxBound is where gophersat's 30 bits for a constraint's bound run out.
const maxBound = 1 << 30

func (s *search) addLinear(c sat.Linear) error {
	s.backjump(root)
	s.hasLinears = true
	return errors.Join(s.addAtLeast(c.Terms, 1, c.Min), s.addAtLeast(c.Terms, -1, c.Total()-c.Max))
}

// addAtLeast requires that the terms, with their literals times sign, reach the
// bound. gophersat wakes a constraint only when a literal turns false, so the
// facts are taken out first, and what it forces at once is asserted here.
func (s *search) addAtLeast(terms []sat.Term, sign sat.Lit, bound int) error {
	if bound <= 0 {
		return nil
	}
	if bound >= maxBound {
		return fmt.Errorf("the bound %d is too large for gophersat's own constraints", bound)
	}
	slack := -bound
	for _, t := range terms {
		if !s.isFalse(internal(sign * t.Lit)) {
			slack += t.Weight
		}
	}
	if slack < 0 {
		s.refuted = true
		return nil
	}
	lits, weights := make([]solver.Lit, 0, len(terms)), make([]int, 0, len(terms))
	for _, t := range terms {
		switch l := internal(sign * t.Lit); {
		case s.isFalse(l):
		case s.isTrue(l) || t.Weight > slack:
			s.assertFact(l)
			bound -= t.Weight
		default:
			lits, weights = append(lits, solver.Lit(l)), append(weights, t.Weight)
		}
	}
	if bound > 0 {
		s.watchAtLeast(lits, weights, bound)
	}
	return nil
}

func (s *search) watchAtLeast(lits []solver.Lit, weights []int, bound int) {
	var c *clause
	if slices.Max(weights) == 1 && bound > 1 {
		c = mirrored(solver.NewCardClause(lits, bound))
	} else {
		c = mirrored(solver.NewPBClause(lits, weights, bound))
	}
	c.kind = linear
	watchLinear(&s.engine, c)
}

// notePositions records where the trail's literals from an index on stand in it.
func (s *search) notePositions(from int) {
	s.position = extended(s.position, s.Vars())
	for i := from; i < len(s.trail); i++ {
		s.position[s.trail[i].variable()] = int32(i)
	}
}

// explain returns false literals of a linear constraint that are enough to force
// implied, or to break the constraint if that is noLit. It takes the heaviest of
// those that were false in time.
func (s *search) explain(c *clause, implied lit) []lit {
	constraint, before := c.original(), int32(len(s.trail))
	slack := constraint.WeightSum() - constraint.Cardinality()
	if implied != noLit {
		i := slices.IndexFunc(c.lits, func(l lit) bool { return l.variable() == implied.variable() })
		slack, before = slack-constraint.Weight(i), s.position[implied.variable()]
	}
	start := len(s.explanations)
	for i := 0; slack >= 0; i++ {
		if l := c.lits[i]; s.isFalse(l) && s.position[l.variable()] < before {
			s.explanations = append(s.explanations, l)
			slack -= constraint.Weight(i)
		}
	}
	return s.explanations[start:]
}
