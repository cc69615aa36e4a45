package pencil

import (
	"iter"
	"slices"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/sat"
)

// Lines that need not fill the board can wander in countless ways, all of which a
// proof of uniqueness has to rule out. So the solver sees only taut lines, which
// make no U-turn and have no bend that could drop into an empty cell below it.
// Either kind of slack lies around one corner, and flipping the four edges there
// takes it in.
var tautLines = grid.NormalForm{Rule: grid.Rule{Name: "the lines are taut", State: stateTaut}, Family: slackened}

var sideways = []grid.Direction{grid.Left, grid.Right}

func stateTaut(b *grid.Board, require func(grid.Constraint)) {
	if grid.Full.Of(b) != 0 {
		return
	}
	for _, corner := range innerCorners(b) {
		require(grid.Constraint{
			Places: grid.SidesOf(corner.Touching()...),
			Post:   func(m *grid.Model) { postTaut(m, corner) },
			Judge:  func(m *grid.Marks) bool { return !hasSlack(m, corner) },
		})
	}
}

func postTaut(m *grid.Model, corner grid.Place) {
	m.AtMost(sat.Tally(m.Are(grid.Line, corner.Sides()...)...), 2)
	for _, d := range sideways {
		below := corner.Side(grid.Down).Side(d.Opposite())
		m.Clause(-m.Is(corner.Side(grid.Up), grid.Line), -m.Is(corner.Side(d), grid.Line), m.OnLine(below))
	}
}

func hasSlack(m *grid.Marks, corner grid.Place) bool {
	couldDrop := func(d grid.Direction) bool {
		_, lines := m.Count(grid.Line, corner.Side(grid.Down).Side(d.Opposite()).Sides()...)
		return m.Is(corner.Side(d), grid.Line) && lines == 0
	}
	lines, _ := m.Count(grid.Line, corner.Sides()...)
	return lines == 3 || m.Is(corner.Side(grid.Up), grid.Line) && slices.ContainsFunc(sideways, couldDrop)
}

// slackened yields the answers that come to a taut one when the first slack is
// taken in again and again, by reverse search (Avis and Fukuda 1996).
func slackened(taut *grid.Marks) iter.Seq[*grid.Marks] {
	m, corners := taut.Clone(), innerCorners(taut.Board)
	flip := func(corner grid.Place) {
		for _, edge := range corner.Sides() {
			m.Set(edge, grid.Line-m.Value(edge))
		}
	}
	broken := func(cell grid.Place) bool { return !endsAtNumbers(m.Board, cell).Judge(m) }
	slack := func(corner grid.Place) bool { return hasSlack(m, corner) }
	var search func(yield func(*grid.Marks) bool) bool
	search = func(yield func(*grid.Marks) bool) bool {
		going := yield(m.Clone())
		for i := 0; going && i < len(corners); i++ {
			flip(corners[i])
			if slack(corners[i]) && !slices.ContainsFunc(corners[i].Touching(), broken) && !slices.ContainsFunc(corners[:i], slack) {
				going = search(yield)
			}
			flip(corners[i])
		}
		return going
	}
	return func(yield func(*grid.Marks) bool) { search(yield) }
}

// Most answers fill the board, and one that does is found at once.
var filledFirst = grid.Help{Name: "the lines fill the board, or else do not", Post: func(m *grid.Model) {
	m.Cases(m.And(m.OnLines(m.Board.Cells()...)...))
}}
