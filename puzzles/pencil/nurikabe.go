package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// Nurikabe is numbered islands in one shaded sea. An island is a connected area of unshaded cells.
var Nurikabe = &grid.Genre{
	Name: "nurikabe", Family: grid.ShadingFamily, Summary: "shade a sea around numbered islands",
	Cells: grid.Shading,
	Clues: []grid.Kind{islandSize},
	Rules: []grid.Rule{
		grid.Connected(grid.Shaded),
		grid.No2x2(grid.Shaded),
		eachIslandNumbered,
		numbersApart,
		islandSize.Rule("a number counts the cells of its island", islandOfSize),
	},
	Helps: []grid.Help{
		{Name: "each unshaded cell is within reach of one clue", Post: postOneOwner, Spares: []grid.Rule{eachIslandNumbered, numbersApart}},
	},
	Links:   []grid.Link{grid.PuzzLink("nurikabe", grid.Numbers(link.Base16))},
	Maker:   nurikabeMaker,
	Example: ". . . . 2/. 3 . . ./. . . . ./. . . 1 ./2 . . . .",
}

var islandSize = grid.Kind{Least: 1, Most: grid.MaxSide * grid.MaxSide, Mark: grid.Always(grid.Unshaded), Stays: true}
