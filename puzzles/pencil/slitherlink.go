package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// Slitherlink is one loop along the edges of the cells.
var Slitherlink = &grid.Genre{
	Name: "slitherlink", Family: grid.LineFamily, Summary: "draw a loop from dot to dot",
	Edges:   grid.Fences,
	Clues:   []grid.Kind{sideCount},
	Options: []grid.Option{grid.Full},
	Rules: []grid.Rule{
		grid.SingleLoop(),
		sideCount.Rule("a number counts the lines around its cell", func(_ *grid.Board, c grid.Clue) grid.Constraint {
			return grid.Count(c.Number(), grid.Line, c.At.Sides()...)
		}),
		grid.NoneSkipped().If(grid.Full),
	},
	Links: []grid.Link{
		grid.PuzzLink("slither", grid.Flag('f', grid.Full), grid.Numbers(link.UpToFour)),
		grid.Tatham("loopy", squareLattice, grid.Numbers(link.Digits)),
	},
	Maker:   slitherlinkMaker,
	Example: "3 . . 3/. 3 . 1/. 2 1 ./3 . . 3",
}

var sideCount = grid.Kind{Least: 0, Most: 4}

func squareLattice(_ *grid.Board, body *link.Body) {
	body.Only('t', 0, "only loopy's lattice of squares, t0, is slitherlink")
}
