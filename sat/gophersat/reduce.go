package gophersat

import (
	"math"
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
	const firstGap = 300
	const gapGrowth = 20
	return r.last + firstGap + gapGrowth*r.done
}

// oneUse is what a conflict adds to the use of a clause, which each reduction halves.
const oneUse = 16

func (c *clause) touch() { c.used = uint8(min(int(c.used)+oneUse, math.MaxUint8)) }

// worth ranks clauses by their recent use for their glue.
func (c *clause) worth() uint64 { return (uint64(c.used) + 1) << 16 / uint64(c.glue) }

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
	s.keys = s.keys[:0]
	for i, c := range s.learned {
		protected := c.glue <= tier1 || c.glue <= tier2 && c.used >= oneUse/2
		if !protected && !s.isReason(c) {
			s.keys = append(s.keys, c.worth()<<32|uint64(i))
		}
		c.used /= 2
	}
	slices.Sort(s.keys)
	for _, key := range s.keys[:len(s.keys)/2] {
		s.learned[uint32(key)].garbage = true
	}
	s.collectGarbage()
}

func (s *search) isReason(c *clause) bool {
	return s.isTrue(c.lits[0]) && s.reason[c.lits[0].variable()] == c
}
