package frontier

import (
	"image"
	"slices"
)

// A step finishes one square: it chooses that square's moves to the squares
// that are not finished yet.
type step struct {
	square     image.Point
	slot       int
	neighbours []neighbour
	left       int   // squares not finished before this step
	goal       joint // the kind of tour
	startSlot  int   // where the start joins the frontier in this step, or outside
	maxEnds    int   // ends of the tour that a state may hold by now
}

type neighbour struct {
	square image.Point
	slot   int
	spare  int // its own neighbours that are not finished after the step
}

// plan returns the steps that finish the squares in the given order, or false
// if the frontier outgrows a state.
func plan(t Tours, order []image.Point) ([]step, bool) {
	var (
		steps    []step
		holders  []image.Point // by slot
		finished = map[image.Point]bool{}
		vacant   = image.Pt(-1, -1)
	)
	unfinished := func(p image.Point) []image.Point {
		return slices.DeleteFunc(neighbours(t.Board, p), func(q image.Point) bool { return finished[q] })
	}
	s := step{goal: openTour, maxEnds: 2}
	if t.Closed {
		s = step{goal: closedTour}
	} else if t.Start != nil {
		s.maxEnds = 1 // until the start joins the frontier
	}
	slotOf := func(p image.Point) int {
		if slot := slices.Index(holders, p); slot >= 0 {
			return slot
		}
		if !slices.Contains(holders, vacant) {
			holders = append(holders, vacant)
		}
		slot := slices.Index(holders, vacant)
		holders[slot] = p
		if !t.Closed && t.Start != nil && p == *t.Start {
			s.startSlot, s.maxEnds = slot, 2
		}
		return slot
	}
	for i, p := range order {
		finished[p] = true
		s.square, s.left, s.startSlot, s.neighbours = p, len(order)-i, outside, nil
		s.slot = slotOf(p)
		for _, q := range unfinished(p) {
			s.neighbours = append(s.neighbours, neighbour{q, slotOf(q), len(unfinished(q))})
		}
		steps = append(steps, s)
		holders[s.slot] = vacant
	}
	return steps, len(holders) <= slots
}

// A successor is a state after a step, with the moves that led to it: bit i is
// the move to the step's neighbour i.
type successor struct {
	state
	moves uint8
}

// successors appends every way to finish the step's square.
func (s *step) successors(list []successor, from state) []successor {
	if s.startSlot != outside {
		from[s.startSlot] = mate + outside
	}
	freeEnds := 0
	if s.maxEnds > 0 {
		freeEnds = s.maxEnds - from.count(mate+outside)
	}
	list = s.addMoves(list, successor{state: from}, 0, freeEnds)
	if freeEnds > 0 && from[s.slot] != full && s.join(&from, outside) {
		list = s.addMoves(list, successor{state: from}, 0, freeEnds-1)
	}
	return list
}

// join adds a move from the step's square, and reports whether it may be made:
// a tour must not be complete before it has taken in every square.
func (s *step) join(st *state, to int) bool {
	made := st.join(s.slot, to)
	return made == longerPath || made == s.goal && st.count(full) == s.left
}

// addMoves appends every way to give the square its missing moves, among its
// neighbours from first on.
func (s *step) addMoves(list []successor, sofar successor, first, freeEnds int) []successor {
	if sofar.state[s.slot] == full {
		if s.starved(&sofar.state) > freeEnds {
			return list
		}
		sofar.state[s.slot] = untouched
		return append(list, sofar)
	}
	for i := first; i < len(s.neighbours); i++ {
		to := s.neighbours[i].slot
		if next := (successor{sofar.state, sofar.moves | 1<<i}); next.state[to] != full && s.join(&next.state, to) {
			list = s.addMoves(list, next, i+1, freeEnds)
		}
	}
	return list
}

// starved returns how many moves the square's neighbours can no longer get.
// Each of those must be an end of the tour.
func (s *step) starved(st *state) (missing int) {
	for i := range s.neighbours {
		n := &s.neighbours[i]
		missing += max(st.wants(n.slot)-n.spare, 0)
	}
	return missing
}
