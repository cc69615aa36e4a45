package frontier

import "bytes"

// slots is how many squares a state can describe.
const slots = 24

// A state says how the moves chosen so far, which form disjoint paths, meet the
// squares of the frontier, each of which has a slot. A square that ends a path
// holds mate plus the slot of the path's other end.
type state [slots]byte

const (
	untouched = 0    // has no move yet; so is a slot that is not in use
	full      = 1    // has both of its moves
	mate      = 0x20 // has one move
	// outside stands for a slot in mate+outside: the path's other end is an end of the tour.
	outside = slots
)

// wants returns how many more moves the square in a slot needs.
func (s *state) wants(slot int) int {
	switch s[slot] {
	case untouched:
		return 2
	case full:
		return 0
	}
	return 1
}

// take gives the square in a slot one more move, and returns the far end of
// the path that ended there.
func (s *state) take(slot int) int {
	if slot == outside || s[slot] == untouched {
		return slot
	}
	far := int(s[slot] - mate)
	s[slot] = full
	return far
}

// A joint is what a new move makes.
type joint int

const (
	longerPath joint = iota
	openTour         // of the whole board or not
	closedTour       // likewise
)

// join adds the move between the squares in slots i and j, which both want
// one. If j is outside, it makes i an end of the tour.
func (s *state) join(i, j int) joint {
	a, b := s.take(i), s.take(j)
	switch {
	case a == outside && b == outside:
		return openTour
	case a == j && j != outside:
		return closedTour
	}
	if a != outside {
		s[a] = mate + byte(b)
	}
	if b != outside {
		s[b] = mate + byte(a)
	}
	return longerPath
}

// count returns how many slots hold the value.
func (s *state) count(value byte) int { return bytes.Count(s[:], []byte{value}) }
