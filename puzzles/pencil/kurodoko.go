package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// Kurodoko is numbers that tell how far they see.
var Kurodoko = &grid.Genre{
	Name: "kurodoko", Family: grid.ShadingFamily, Summary: "shade cells to block the numbers' view",
	Cells: grid.Shading,
	Clues: []grid.Kind{viewer},
	Rules: []grid.Rule{
		grid.NoneAdjacent(grid.Shaded),
		grid.Connected(grid.Unshaded),
		viewer.Rule("a number is unshaded, and counts the cells that it sees in its row and column, itself too", grid.Sight),
		grid.NotBlank(),
	},
	Links: []grid.Link{
		grid.PuzzLink("kurodoko", grid.Numbers(link.Base16)),
		grid.Tatham("range", grid.Numbers(link.Decimals)),
	},
	Maker:   kurodokoMaker,
	Example: ". . . 7 ./. . 7 . ./. . . . ./. 6 . . ./. 7 . . 6",
}

var viewer = grid.Kind{Least: 1, Most: 2 * grid.MaxSide, Mark: grid.Always(grid.Unshaded), Look: grid.Circled}
