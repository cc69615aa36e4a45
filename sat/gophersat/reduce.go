package gophersat

import (
	"cmp"
	"slices"
)

// Learned clauses fall into three tiers by their glue. The first is kept for
// good, the second while it is in use, and the third competes for its place.
const (
	tier1 = 2
	tier2 = 6
)

// A reduction times the deletion of learned clauses.
type reduction struct{ done, last int }

// next returns the number of conflicts at which the next one is due.
func (r reduction) next() int {
	const first, increase = 2000, 300
	return r.last + first + increase*r.done
}

func (c *clause) touch() {
	if c.glue <= tier2 {
		c.used = 1
	}
}

// noteUse records that c took part in a conflict, and lowers its glue if it can.
func (s *search) noteUse(c *clause) {
	if c.glue > tier1 {
		c.glue = min(c.glue, s.glue(c.lits))
		c.touch()
	}
}

// reduce deletes the worse half of the learned clauses that nothing protects.
func (s *search) reduce() {
	s.reduction = reduction{s.reduction.done + 1, s.conflicts}
	var candidates []*clause
	for _, c := range slices.Backward(s.learned) {
		switch {
		case c.used > 0:
			c.used--
		case c.glue > tier1 && !s.isReason(c):
			candidates = append(candidates, c)
		}
	}
	slices.SortStableFunc(candidates, func(a, b *clause) int {
		return cmp.Or(cmp.Compare(a.glue, b.glue), cmp.Compare(len(a.lits), len(b.lits)))
	})
	for _, c := range candidates[len(candidates)/2:] {
		c.garbage = true
	}
	s.collectGarbage()
}

func (s *search) isReason(c *clause) bool {
	return s.isTrue(c.lits[0]) && s.reason[c.lits[0].variable()] == c
}
