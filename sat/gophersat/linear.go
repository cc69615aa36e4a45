package gophersat

// Linear constraints, propagated by counting their slack (Chai and Kuehlmann 2005).
// gophersat's own go over all their terms at every step, overflow at 2^30, and
// cannot be tightened.

import (
	"cmp"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// termsAPropagation is about how many terms take as long as propagating a literal.
const termsAPropagation = 16

// A limit says that its true terms weigh no more than some bound.
type limit struct {
	slack int    // the bound, less the terms that have been counted
	open  int    // the terms before this one are all assigned
	terms []term // heaviest first
	steps []step // one for each term that has been counted, in order
}

type term struct {
	weight int
	lit    lit
}

// A step is a true term, with what it takes to undo its counting.
type step struct {
	weight int
	lit    lit
	open   int32
}

type occurrence struct {
	*limit
	weight int
}

// A forcing says that a limit had no room for a term after some of its steps.
type forcing struct {
	*limit
	steps  int
	excess int // by how much the term would have broken the limit
}

// limits are what a search needs to propagate linear constraints.
type limits struct {
	occurrences [][]occurrence // by literal; nil if there are no limits
	forcings    []forcing      // by variable
	counted     int            // how much of the trail the slacks allow for
	byLimit     *clause        // the reason of every literal that a limit implies
}

func (s *search) addLinear(c sat.Linear) {
	if total := c.Total(); c.Min > 0 {
		negated := slices.Clone(c.Terms)
		for i := range negated {
			negated[i].Lit *= -1
		}
		s.Limit(negated, total-c.Min)
	}
	if c.Max < c.Total() {
		s.Limit(c.Terms, c.Max)
	}
}

func (s *search) Limit(terms []sat.Term, most int) (tighten func(most int)) {
	s.backjump(root)
	s.startLimits()
	c := &limit{slack: most, terms: make([]term, 0, len(terms))}
	for _, t := range terms {
		s.freeze(t.Lit)
		switch l := internal(t.Lit); {
		case s.isTrue(l):
			c.slack -= t.Weight
		case !s.isFalse(l):
			c.terms = append(c.terms, term{t.Weight, l})
			s.occurrences[l] = append(s.occurrences[l], occurrence{c, t.Weight})
		}
	}
	slices.SortStableFunc(c.terms, func(t, u term) int { return cmp.Compare(u.weight, t.weight) })
	tighten = func(bound int) {
		s.backjump(root)
		c.slack, most = c.slack-(most-bound), bound
		s.refuted = s.refuted || !s.enforce(c)
	}
	tighten(most)
	return tighten
}

func (s *search) startLimits() {
	if s.byLimit == nil {
		s.byLimit = &clause{kind: linear}
		s.growLimits()
	}
}

func (s *search) growLimits() {
	if s.byLimit != nil {
		s.occurrences, s.forcings = extended(s.occurrences, 2*s.Vars()), extended(s.forcings, s.Vars())
	}
}

// count takes the trail's literals off the slacks, until that implies a literal
// or breaks a limit, whose false literals it then returns.
func (s *search) count() (conflict []lit) {
	for size := len(s.trail); s.counted < size && len(s.trail) == size; {
		l := s.trail[s.counted]
		s.counted++
		s.propagations += len(s.occurrences[l]) / termsAPropagation
		var broken *limit
		for _, o := range s.occurrences[l] {
			o.slack -= o.weight
			o.steps = append(o.steps, step{o.weight, l, int32(o.open)})
			if broken == nil && !s.enforce(o.limit) {
				broken = o.limit
			}
		}
		if broken != nil {
			return s.explain(forcing{broken, len(broken.steps), -broken.slack})
		}
	}
	return nil
}

// enforce makes the terms false that c has no room for, and reports whether c holds.
func (s *search) enforce(c *limit) bool {
	if c.slack < 0 {
		return false
	}
	for ; c.open < len(c.terms) && c.terms[c.open].weight > c.slack; c.open++ {
		if t := c.terms[c.open]; s.binding[t.lit.variable()] == 0 {
			s.forcings[t.lit.variable()] = forcing{c, len(c.steps), t.weight - c.slack}
			s.assign(t.lit.not(), s.byLimit)
		}
	}
	return true
}

// uncount gives back the slack that the trail has taken from an index on.
func (s *search) uncount(keep int) {
	for ; s.counted > keep; s.counted-- {
		for _, o := range s.occurrences[s.trail[s.counted-1]] {
			last := len(o.steps) - 1
			o.slack, o.open, o.steps = o.slack+o.weight, int(o.steps[last].open), o.steps[:last]
		}
	}
}

// explain returns the false literals behind a forcing. It leaves out those that
// the excess can spare, the latest first.
func (s *search) explain(f forcing) []lit {
	start := len(s.explanations)
	s.propagations += f.steps / termsAPropagation
	for _, t := range slices.Backward(f.limit.steps[:f.steps]) {
		if t.weight < f.excess {
			f.excess -= t.weight
		} else {
			s.explanations = append(s.explanations, t.lit.not())
		}
	}
	return s.explanations[start:]
}
