package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// Nurikabe is numbered islands in one shaded sea.
var Nurikabe = &grid.Genre{
	Name: "nurikabe", Family: grid.ShadingFamily, Summary: "shade a sea around numbered islands",
	Cells: grid.Shading,
	Clues: []grid.Kind{islandSize},
	Rules: []grid.Rule{
		grid.Connected(grid.Shaded),
		grid.No2x2(grid.Shaded),
		grid.Whole("each island has a number", grid.EachIslandClued),
		grid.Whole("no island has two numbers", grid.CluesOnSeparateIslands),
		islandSize.Rule("a number counts the cells of its island", grid.IslandSize),
	},
	Helps:   []grid.Help{grid.IslandsWithinReach},
	Links:   []grid.Link{grid.PuzzLink("nurikabe", grid.Numbers(link.Base16))},
	Maker:   nurikabeMaker,
	Example: ". . . . 2/. 3 . . ./. . . . ./. . . 1 ./2 . . . .",
}

var islandSize = grid.Kind{Least: 1, Most: grid.MaxSide * grid.MaxSide, Mark: grid.Always(grid.Unshaded), Stays: true}
