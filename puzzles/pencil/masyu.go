package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/draw"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// Masyu is a loop through black and white pearls.
var Masyu = &grid.Genre{
	Name: "masyu", Family: grid.LineFamily, Summary: "draw one loop through all the pearls",
	Edges:   grid.Lines,
	Clues:   []grid.Kind{whitePearl, blackPearl},
	Options: []grid.Option{grid.Full},
	Rules: []grid.Rule{
		grid.SingleLoop(),
		whitePearl.Rule("the loop goes straight through a white pearl", func(_ *grid.Board, c grid.Clue) grid.Constraint {
			return grid.Straight(grid.Line, c.At)
		}),
		whitePearl.Rule("the loop turns before or after a white pearl", turnsBeside),
		blackPearl.Rule("the loop turns on a black pearl", func(_ *grid.Board, c grid.Clue) grid.Constraint {
			return grid.Bend(grid.Line, c.At)
		}),
		blackPearl.Rule("the loop goes straight before and after a black pearl", goesOn),
		grid.NoneSkipped().If(grid.Full),
	},
	Links: []grid.Link{
		grid.PuzzLink("mashu pearl", grid.Flag('f', grid.Full), grid.Signs(link.Circles, "wb")),
		grid.Tatham("pearl", grid.Ignore("n"), grid.Signs(link.Symbols("WB", 1, 2), "wb")),
	},
	Maker:   masyuMaker,
	Example: ". . . . ./. b . b ./. . . . ./. . . w ./b . . . .",
}

var (
	whitePearl = grid.Kind{Name: "white pearl", Signs: "w", Look: grid.Dot(0.34, draw.Paper)}
	blackPearl = grid.Kind{Name: "black pearl", Signs: "b", Look: grid.Dot(0.34, draw.Ink)}
)

func turnsBeside(_ *grid.Board, c grid.Clue) grid.Constraint {
	straight := func(d, back grid.Direction) []grid.Place {
		return []grid.Place{c.At.Step(back).Side(back), c.At.Side(back), c.At.Side(d), c.At.Step(d).Side(d)}
	}
	return grid.All(grid.NotAll(grid.Line, straight(grid.Up, grid.Down)...), grid.NotAll(grid.Line, straight(grid.Left, grid.Right)...))
}

func goesOn(_ *grid.Board, c grid.Clue) grid.Constraint {
	return grid.EachWay(func(d grid.Direction) grid.Constraint {
		return grid.Implies(grid.Line, c.At.Side(d), c.At.Step(d).Side(d))
	})
}
