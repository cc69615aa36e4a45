package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// Hashi (hashiwokakero) joins islands by bridges.
var Hashi = &grid.Genre{
	Name: "hashi", Family: grid.LineFamily, Summary: "join the islands by straight bridges",
	Edges:   grid.Bridges,
	Clues:   []grid.Kind{hashiIsland},
	Options: []grid.Option{grid.MostBridges, noCircuits},
	Rules: []grid.Rule{
		hashiIsland.Rule("a number counts the bridges at its island", bridgesAtIsland),
		grid.Each("no two bridges cross", (*grid.Board).Cells, noCrossing),
		grid.Whole("the bridges join all the islands", allJoined),
		grid.Whole("the bridges make no circuit", fewSpans).If(noCircuits),
	},
	Links: []grid.Link{
		grid.PuzzLink("hashi hashikake bridges", grid.Numbers(link.Base16)),
		grid.Tatham("bridges", grid.Ignore("ie"), linkedMostBridges, grid.Flag('L', noCircuits), grid.Numbers(link.Digits)),
	},
	Maker:   hashiMaker,
	Example: "3 . 5 . 2/. . . . ./1 . . . 2/. . . . ./. . 3 . 2",
	Sample:  crossroads,
}

var (
	hashiIsland = grid.Kind{Least: 0, Most: 16, Bare: "o", Stays: true, Look: grid.Circled}
	noCircuits  = grid.Option{Name: "tree", Usage: "1 if the bridges may make no circuit", Most: 1}
)

func bridgesAtIsland(_ *grid.Board, c grid.Clue) grid.Constraint {
	if c.Number() == grid.Unknown {
		return grid.Constraint{}
	}
	return grid.Sum(c.Number(), c.At.Sides()...)
}

func noCrossing(b *grid.Board, cell grid.Place) grid.Constraint {
	if b.Clued(cell) {
		return grid.Constraint{}
	}
	return grid.Some(grid.Empty, cell.Side(grid.Right), cell.Side(grid.Down))
}

// linkedMostBridges is the number after m among a game ID's flags.
func linkedMostBridges(b *grid.Board, body *link.Body) {
	most := grid.MostBridges.Of(b)
	body.Option('m', &most)
	if body.Reading() {
		grid.MostBridges.Set(b, most)
	}
}
