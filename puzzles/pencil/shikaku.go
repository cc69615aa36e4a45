package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// Shikaku cuts the board into rectangles of given areas.
var Shikaku = &grid.Genre{
	Name: "shikaku", Family: grid.RegionFamily, Summary: "cut the board into rectangles",
	Edges: grid.Borders,
	Clues: []grid.Kind{area},
	Rules: []grid.Rule{
		grid.Each("each region is a rectangle", innerCorners, noInwardAngle),
		grid.Territory(inSight).OneClueEach("each region holds one number"),
		area.Rule("a number is the area of its region", hasArea),
	},
	Links: []grid.Link{
		grid.PuzzLink("shikaku", grid.Numbers(link.Base16)),
		grid.Tatham("rect", grid.Ignore("ea"), grid.Numbers(link.Decimals)),
	},
	Maker:   shikakuMaker,
	Example: ". 2 3 . ./. . 4 . 2/. . 4 . ./. . . . 4/. . 6 . .",
}

var area = grid.Kind{Least: 1, Most: grid.MaxSide * grid.MaxSide, Stays: true}

// If three of the cells at a corner are in one rectangle, so is the fourth.
func noInwardAngle(_ *grid.Board, corner grid.Place) grid.Constraint {
	return grid.EachWay(func(d grid.Direction) grid.Constraint {
		return grid.All(
			grid.Implies(grid.Empty, corner.Side(d), corner.Side(d.Turned()), corner.Side(d.Opposite())),
			grid.Implies(grid.Empty, corner.Side(d), corner.Side(d.Turned().Opposite()), corner.Side(d.Opposite())),
		)
	})
}
