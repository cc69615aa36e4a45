package pencil

import (
	"fmt"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// Hitori is a board full of numbers, from which the repeats are to be shaded out.
var Hitori = &grid.Genre{
	Name: "hitori", Family: grid.ShadingFamily, Summary: "shade out the repeated numbers",
	Cells: grid.Shading,
	Clues: []grid.Kind{{Least: 0, Most: 36*36 - 1}},
	Rules: []grid.Rule{
		grid.NoneAdjacent(grid.Shaded),
		grid.Connected(grid.Unshaded),
		{Name: "no number is unshaded twice in a row or column", State: noRepeats},
		grid.NotBlank(),
	},
	Links: []grid.Link{
		grid.PuzzLink("hitori", grid.Numbers(link.Base36)),
		grid.Tatham("singles", grid.Numbers(link.Base62)),
	},
	Maker:   hitoriMaker,
	Example: "2 1 4 2/3 4 1 1/1 2 4 4/3 3 2 1",
}

// noRepeats takes the equal numbers of a line for one clue.
func noRepeats(b *grid.Board, require func(grid.Constraint)) {
	cellsOf := make(map[int][]grid.Place)
	for i, line := range b.Lines() {
		clear(cellsOf)
		for _, cell := range line {
			n := b.ClueAt(cell).Number()
			cellsOf[n] = append(cellsOf[n], cell)
		}
		for _, cell := range line {
			n := b.ClueAt(cell).Number()
			if cells := cellsOf[n]; n != grid.Unknown && len(cells) > 1 && cells[0] == cell {
				require(grid.CountBetween(0, 1, grid.Unshaded, cells...).Of(fmt.Sprintf("the repeated %d in %s", n, lineName(b, i))))
			}
		}
	}
}

// lineName names one of the board's Lines, such as "column 3".
func lineName(b *grid.Board, i int) string {
	if i < b.Height {
		return fmt.Sprint("row ", i+1)
	}
	return fmt.Sprint("column ", i-b.Height+1)
}
