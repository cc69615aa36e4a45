package knight

import (
	"context"
	"iter"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzlekit"
)

// backtrack yields every tour, until ctx ends.
func backtrack(ctx context.Context, in Instance) iter.Seq[Tour] {
	return func(yield func(Tour) bool) {
		s := newBacktracker(ctx, in, yield)
		if in.Closed || in.Start != nil {
			s.visit(in.number(in.origin()), anyEnd)
			return
		}
		for start := range in.area() {
			if !s.visit(start, anyEnd) {
				return
			}
		}
	}
}

// anyEnd says that no square has to be the last yet.
const anyEnd = -1

type backtracker struct {
	Instance
	meter *budget.Meter
	yield func(Tour) bool

	neighbours [][]int // by the squares' numbers
	path       Tour
	visited    []bool
	exits      []int // unvisited neighbours
}

func newBacktracker(ctx context.Context, in Instance, yield func(Tour) bool) *backtracker {
	s := &backtracker{Instance: in, meter: budget.Until(ctx), yield: yield, visited: make([]bool, in.area())}
	for n := range in.area() {
		var near []int
		from := in.square(n)
		for i := range 5 * 5 {
			to := puzzlekit.Square{Column: from.Column + i/5 - 2, Row: from.Row + i%5 - 2}
			if to.On(in.Width, in.Height) && isMove(from, to) {
				near = append(near, in.number(to))
			}
		}
		s.neighbours, s.exits = append(s.neighbours, near), append(s.exits, len(near))
	}
	return s
}

// visit goes on to a square and from there in every way, and reports whether to
// keep searching. The tour has to finish at end.
func (s *backtracker) visit(at, end int) bool {
	if !s.meter.Spend(1) {
		return false
	}
	s.path = append(s.path, s.square(at))
	s.mark(at, true, -1)
	more := len(s.path) < s.area() || s.offer()
	if at != end && (!s.Closed || s.exits[s.number(s.path[0])] > 0) {
		choices := s.choices(at, make([]int, 0, 8))
		for _, next := range choices {
			if end, ok := s.forcedEnd(choices, next, end); ok && more {
				more = s.visit(next, end)
			}
		}
	}
	s.mark(at, false, +1)
	s.path = s.path[:len(s.path)-1]
	return more
}

func (s *backtracker) mark(at int, visited bool, change int) {
	s.visited[at] = visited
	for _, n := range s.neighbours[at] {
		s.exits[n] += change
	}
}

// choices appends the next squares, by Warnsdorff's rule: fewest exits first.
func (s *backtracker) choices(at int, list []int) []int {
	for _, n := range s.neighbours[at] {
		if !s.visited[n] {
			list = append(list, n)
		}
	}
	slices.SortStableFunc(list, func(a, b int) int { return s.exits[a] - s.exits[b] })
	return list
}

// forcedEnd returns where the tour must finish if it takes next among the
// choices, and whether it can. A square that is passed over with a single exit
// can be entered but not left again.
func (s *backtracker) forcedEnd(choices []int, next, end int) (int, bool) {
	for _, passed := range choices {
		switch {
		case passed == next || s.exits[passed] > 1:
		case s.exits[passed] == 0, end != anyEnd && end != passed, s.Closed && !isMove(s.square(passed), s.path[0]):
			return end, false
		default:
			end = passed
		}
	}
	return end, true
}

// offer yields the full path, unless it should close and does not, or is the
// reverse of a closed tour.
func (s *backtracker) offer() bool {
	first, last := s.path[0], s.path[len(s.path)-1]
	if s.Closed && (!isMove(last, first) || s.number(s.path[1]) > s.number(last)) {
		return true
	}
	return s.yield(slices.Clone(s.path))
}
