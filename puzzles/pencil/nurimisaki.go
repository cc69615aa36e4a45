package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// Nurimisaki is a maze of unshaded cells, whose dead ends are all circled.
var Nurimisaki = &grid.Genre{
	Name: "nurimisaki", Family: grid.ShadingFamily, Summary: "shade cells so that the circles are the dead ends",
	Cells: grid.Shading,
	Clues: []grid.Kind{cape},
	Rules: []grid.Rule{
		grid.Connected(grid.Unshaded),
		grid.No2x2(grid.Shaded),
		grid.No2x2(grid.Unshaded),
		grid.Each("the unshaded cells with just one unshaded neighbour are the circles", (*grid.Board).Cells, deadEndIfCircled),
		cape.Rule("a number counts the cells that it sees in a straight line, itself too", grid.Sight),
	},
	Links:   []grid.Link{grid.PuzzLink("nurimisaki", grid.Numbers(link.Base16))},
	Maker:   nurimisakiMaker,
	Example: "3 . ./. . ./o . .",
}

var cape = grid.Kind{
	Least: 1, Most: grid.MaxSide, Bare: "o", Mark: grid.Always(grid.Unshaded), Stays: true, Look: grid.Circled,
}

func deadEndIfCircled(b *grid.Board, cell grid.Place) grid.Constraint {
	if b.Clued(cell) {
		return grid.Count(1, grid.Unshaded, cell.Neighbours()...)
	}
	var waysOn []grid.Constraint
	for i, from := range cell.Neighbours() {
		others := slices.Delete(cell.Neighbours(), i, i+1)
		waysOn = append(waysOn, grid.If(from, grid.Unshaded, grid.Some(grid.Unshaded, others...)))
	}
	return grid.If(cell, grid.Unshaded, grid.All(waysOn...))
}
