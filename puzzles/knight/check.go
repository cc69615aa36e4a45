package knight

import (
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/puzzlekit"
)

func check(in Instance, tour Tour) error {
	if in.Start != nil && len(tour) > 0 && tour[0] != *in.Start {
		return fmt.Errorf("the tour starts at %v, not %v", tour[0], in.Start)
	}
	visited := make([]bool, in.area())
	for i, q := range tour {
		switch {
		case !q.On(in.Width, in.Height):
			return fmt.Errorf("%v, at step %d, is off the %dx%d board", q, i+1, in.Width, in.Height)
		case visited[in.number(q)]:
			return fmt.Errorf("%v is visited twice, at steps %d and %d", q, slices.Index(tour, q)+1, i+1)
		case i > 0 && !isMove(tour[i-1], q):
			return fmt.Errorf("%v to %v, at step %d, is not a knight's move", tour[i-1], q, i+1)
		}
		visited[in.number(q)] = true
	}
	if missed := slices.Index(visited, false); missed >= 0 {
		return fmt.Errorf("%v is never visited; the tour has %d of the %d squares", in.square(missed), len(tour), in.area())
	}
	if first, last := tour[0], tour[len(tour)-1]; in.Closed && !isMove(last, first) {
		return fmt.Errorf("the tour is not closed: it ends at %v, which is not a knight's move from %v", last, first)
	}
	return nil
}

func isMove(from, to puzzlekit.Square) bool {
	across, up := to.Column-from.Column, to.Row-from.Row
	return across*across+up*up == 5
}

func isDark(q puzzlekit.Square) bool { return (q.Column+q.Row)%2 == 0 }

// onOuterLine reports whether q is on a long edge of a board that has a side of four.
func (in Instance) onOuterLine(q puzzlekit.Square) bool {
	if in.Height == 4 {
		return q.Row == 0 || q.Row == 3
	}
	return q.Column == 0 || q.Column == 3
}

func cause(in Instance) string {
	odd, four := in.area()%2 == 1, in.Width == 4 || in.Height == 4
	switch {
	case min(in.Width, in.Height) <= 2 && in.area() > 1:
		return "the board is too narrow for a knight to reach every square"
	case odd && in.Closed:
		return "each move changes colour, so a closed tour needs an even number of squares"
	case odd && in.Start != nil && !isDark(*in.Start):
		return "each move changes colour, so on an odd number of squares a tour starts on the colour of the corners"
	case four && in.Closed:
		return "a board with a side of 4 has no closed tour"
	case four && in.Start != nil && !in.onOuterLine(*in.Start):
		return "on a board four lines across, a tour starts on one of the two outer lines"
	}
	return ""
}
