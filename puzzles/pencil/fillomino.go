package pencil

import (
	"math/rand/v2"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// Fillomino cuts the board into regions whose neighbours differ in size. A region
// may hold several numbers or none, and then be of any size.
var Fillomino = &grid.Genre{
	Name: "fillomino", Family: grid.RegionFamily, Summary: "cut the board into regions",
	Edges:   grid.Borders,
	Clues:   []grid.Kind{regionSize},
	Options: []grid.Option{upToThree},
	Rules: []grid.Rule{
		regionSize.Rule("a number counts the cells of its region", func(b *grid.Board, c grid.Clue) grid.Constraint {
			return sizeBetween(b, c.At, c.Number(), c.Number())
		}),
		grid.Whole("a border parts two regions of different sizes", unequalNeighbours),
		grid.Each("no region has more than three cells", (*grid.Board).Cells, func(b *grid.Board, cell grid.Place) grid.Constraint {
			return sizeBetween(b, cell, 1, 3)
		}).If(upToThree),
	},
	Numbers: regionSizes,
	Links: []grid.Link{
		grid.PuzzLink("fillomino", grid.Flag('t', upToThree), grid.Numbers(link.Base16), noBorders),
		grid.Tatham("filling", grid.Numbers(link.Symbols("0123456789", link.None, 1, 2, 3, 4, 5, 6, 7, 8, 9))),
	},
	Maker:   fillominoMaker,
	Example: "3 . . 1/. 4 . ./1 . . 3/2 . 1 .",
	Sample:  upToThreeByThree,
}

var (
	regionSize = grid.Kind{Least: 1, Most: grid.MaxSide * grid.MaxSide}
	upToThree  = grid.Option{Name: "small", Usage: "1 if no region may have more than three cells", Most: 1}
)

func noBorders(_ *grid.Board, body *link.Body) {
	if body.More(false) {
		body.Failf("this is past the numbers: is the board's size right? Printed borders are not read")
	}
}

func upToThreeByThree(g *grid.Genre, r *rand.Rand) *grid.Board {
	b := g.NewBoard(3, 2+r.IntN(2))
	upToThree.Set(b, r.IntN(2))
	return b
}
