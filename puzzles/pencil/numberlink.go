package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// Numberlink joins equal numbers by lines, which need not fill the board.
var Numberlink = &grid.Genre{
	Name: "numberlink", Family: grid.LineFamily, Summary: "join the equal numbers in pairs",
	Edges:   grid.Lines,
	Clues:   []grid.Kind{terminal},
	Options: []grid.Option{grid.Full},
	Rules: []grid.Rule{
		grid.Each("one line ends at each number, and no line forks, crosses or ends elsewhere", (*grid.Board).Cells, endsAtNumbers),
		grid.Whole("each line leads to a number", startsAtANumber),
		{Name: "a line joins equal numbers", State: stateEqualEnds},
		grid.NoneSkipped().Named("the lines fill the board").If(grid.Full),
	},
	Helps:   []grid.Help{filledFirst},
	Normal:  &tautLines,
	Implied: comeInPairs,
	Sweep:   true,
	Links:   []grid.Link{grid.PuzzLink("numlin", grid.Numbers(link.Base16))},
	Maker:   numberlinkMaker,
	Example: "3 . . . ./1 . 4 2 4/. . 3 . 1/. 2 . . ./. . . . .",
}

var terminal = grid.Kind{Least: 0, Most: grid.MaxSide * grid.MaxSide, Stays: true, Look: grid.Circled}

func endsAtNumbers(b *grid.Board, cell grid.Place) grid.Constraint {
	if b.Clued(cell) {
		return grid.Count(1, grid.Line, cell.Sides()...)
	}
	return grid.NoEndOrFork(cell)
}

// comeInPairs reports whether each end has a number, and a partner. The line from the
// partner of any one end then has nowhere else to go.
func comeInPairs(b *grid.Board) bool {
	ends := make(map[int]int)
	for _, c := range b.Clues() {
		ends[c.Number()]++
	}
	for number, count := range ends {
		if number == grid.Unknown || count%2 != 0 {
			return false
		}
	}
	return true
}
