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

// reduceDue leaves a large formula more of its lemmas, since those are then a small
// part of what propagation goes through.
func (s *search) reduceDue() bool {
	const literalsPerConflict = 16
	const shortestGap, longestGap = 300, 2000 // at first
	const gapGrowth = 20
	gap := min(max(s.literals/literalsPerConflict, shortestGap), longestGap) + gapGrowth*s.reduction.done
	return s.conflicts >= s.reduction.last+gap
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
