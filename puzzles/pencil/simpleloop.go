package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// SimpleLoop is a loop through every cell but the holes.
var SimpleLoop = &grid.Genre{
	Name: "simpleloop", Family: grid.LineFamily, Summary: "draw one loop through every white cell",
	Edges: grid.Lines,
	Clues: []grid.Kind{grid.Hole},
	Rules: []grid.Rule{
		grid.SingleLoop(),
		grid.NoneSkipped().Named("the loop passes every white cell, and no black one"),
	},
	Links:   []grid.Link{grid.PuzzLink("simpleloop", grid.Signs(link.Bits, "x"))},
	Maker:   simpleLoopMaker,
	Example: "x . . . x/. . x . ./. x . . ./. . . . x/x . . . x",
}
