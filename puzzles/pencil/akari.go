package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/draw"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// Akari is bulbs, which shine along their rows and columns up to a black cell.
var Akari = &grid.Genre{
	Name: "akari", Family: grid.ObjectFamily, Summary: "light every white cell with bulbs",
	Cells: grid.Objects(grid.Mark{Words: "a bulb", Text: "O", Draw: func(p grid.Pen) { p.Disc(p.At, 0.33, draw.Accent) }}),
	Clues: []grid.Kind{blackCell},
	Rules: []grid.Rule{
		grid.Each("no bulb shines on another", (*grid.Board).Runs, func(_ *grid.Board, run []grid.Place) grid.Constraint {
			return grid.CountBetween(0, 1, grid.Object, run...)
		}),
		{Name: "each white cell has a bulb in its row or column, with no black cell between", State: allLit},
		blackCell.Rule("a number counts the bulbs beside it", func(_ *grid.Board, c grid.Clue) grid.Constraint {
			return grid.Count(c.Number(), grid.Object, c.At.Neighbours()...)
		}),
	},
	Links: []grid.Link{
		grid.PuzzLink("akari lightup", grid.Numbers(link.UpToFour)),
		grid.Tatham("lightup", grid.Ignore("bsr"), grid.Numbers(link.Symbols("B01234", link.Unknown, 0, 1, 2, 3, 4))),
	},
	Maker:   akariMaker,
	Example: ". . x . ./. . . . 1/0 . . . ./. . . . ./. . . 3 .",
}

var blackCell = grid.Kind{
	Typed: "a black cell, as its number from 0 to 4 or as `x`",
	Least: 0, Most: 4, Bare: "x", Mark: grid.Always(grid.Empty), Stays: true, Look: grid.Block,
}
