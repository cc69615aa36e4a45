package knight

import (
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/sat"
)

// counting states the arguments that clause learning would take for ever to find.
// Each square has two moves, less one for each end of the tour that lies on it.
type counting struct {
	*encode.Builder
	in          Instance
	moves       []encode.Edge
	first, last []sat.Lit
	closed      sat.Lit
}

// endsOn returns how many ends of the tour lie on the squares of a set.
func (c counting) endsOn(set func(puzzlekit.Square) bool) (ends sat.Sum) {
	for _, end := range [][]sat.Lit{c.first, c.last} {
		var within []sat.Lit
		for n, l := range end {
			if set(c.in.square(n)) {
				within = append(within, l)
			}
		}
		ends.Add(1, c.Or(within...))
	}
	return ends
}

// byColour counts the moves twice, by their dark squares and by their light ones.
func (c counting) byColour() {
	dark, light := (c.in.area()+1)/2, c.in.area()/2
	moves := c.Int(2*light-2, 2*dark).Sum()
	c.Exactly(moves.Plus(c.endsOn(isDark)), 2*dark)
	c.Exactly(moves.Plus(c.endsOn(func(q puzzlekit.Square) bool { return !isDark(q) })), 2*light)
}

// byLine is for a board with a side of four. The outer lines' moves all go to
// the inner lines, which have as many squares, so the ends of the tour settle
// how many moves join two inner squares. Without such a move, the knight would
// never leave the dark outer and the light inner squares.
func (c counting) byLine() {
	isInner := func(q puzzlekit.Square) bool { return !c.in.onOuterLine(q) }
	var inner []sat.Lit
	for _, m := range c.moves {
		if isInner(c.in.square(m.A)) && isInner(c.in.square(m.B)) {
			inner = append(inner, m.Used)
		}
	}
	c.Clause(inner...)
	c.Exactly(sat.Tally(inner...).Plus(c.endsOn(isInner), sat.Tally(c.closed)), 1)
}
