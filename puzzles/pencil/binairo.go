package pencil

import (
	"errors"
	"math/rand/v2"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// Binairo is noughts and ones in balance.
var Binairo = &grid.Genre{
	Name: "binairo", Family: grid.ObjectFamily, Summary: "fill each cell with 0 or 1",
	Cells:   grid.DigitsFrom(0, 1),
	Clues:   []grid.Kind{givenBit},
	Options: []grid.Option{unique},
	Rules: []grid.Rule{
		grid.Each("no three cells in a line are alike", threes, func(_ *grid.Board, cells []grid.Place) grid.Constraint {
			return grid.CountBetween(1, 2, 1, cells...)
		}),
		grid.Each("each row and column has as many of each", (*grid.Board).Lines, func(_ *grid.Board, line []grid.Place) grid.Constraint {
			return grid.Count(len(line)/2, 1, line...)
		}),
		grid.Rule{Name: "no two rows are alike, and no two columns", State: unlikeLines}.If(unique),
	},
	Links:   []grid.Link{grid.Tatham("unruly", grid.Flag('u', unique), colours.Part)},
	Maker:   binairoMaker,
	Example: "unique/00../0.../..../..1.",
	Sample: func(g *grid.Genre, r *rand.Rand) *grid.Board {
		b := g.NewBoard(4+2*r.IntN(2), 4)
		unique.Set(b, r.IntN(2))
		return b
	},
	Validate: evenSides,
}

var givenBit = grid.Kind{Typed: "`0` or `1`", Least: 0, Most: 1, Mark: grid.Clue.Number}

var unique = grid.Option{Name: "unique", Usage: "1 if the rows must differ, and the columns too", Most: 1}

var colours = grid.Listing{
	Code:  link.Colours,
	Read:  func(c *grid.Clue, values []int) { c.Numbers = []int{values[0] - 1} },
	Write: func(c grid.Clue, values []int) { values[0] = c.Number() + 1 },
}

func evenSides(b *grid.Board) error {
	if b.Width%2 != 0 || b.Height%2 != 0 {
		return errors.New("a binairo has an even number of rows, and of columns")
	}
	return nil
}

func threes(b *grid.Board) [][]grid.Place { return b.Strips(3) }
