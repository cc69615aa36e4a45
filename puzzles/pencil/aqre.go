package pencil

import "github.com/cluesat/cluesat/grid"

// Aqre is one shaded area, with no long run of either colour.
var Aqre = &grid.Genre{
	Name: "aqre", Family: grid.ShadingFamily, Summary: "shade one area, with no four alike in a line",
	Cells: grid.Shading,
	Rooms: true, Clues: []grid.Kind{grid.RoomNumber},
	Options: []grid.Option{contrast},
	Rules: []grid.Rule{
		grid.Connected(grid.Shaded),
		noFourShaded,
		noFourUnshaded,
		grid.CountInRoom(grid.Shaded),
		grid.Each("a wall has a shaded cell on just one side", walls, func(_ *grid.Board, wall grid.Place) grid.Constraint {
			p, q := wall.Cells()
			return grid.Count(1, grid.Shaded, p, q)
		}).If(contrast),
	},
	Links:   []grid.Link{grid.PuzzLink("aqre", grid.Flag('b', contrast), grid.Walls, grid.RoomNumbers)},
	Maker:   aqreMaker,
	Example: "A2 A B2 B C3/A A B B C/D3 D E1 E C/D D E E F0",
}

var contrast = grid.Option{Name: "contrast", Usage: "1 if each wall must have just one shaded side", Most: 1}

var (
	noFourShaded   = noFour("no 4 cells in a line are all shaded", grid.Shaded)
	noFourUnshaded = noFour("no 4 cells in a line are all unshaded", grid.Unshaded)
)

func noFour(name string, mark int) grid.Rule {
	fours := func(b *grid.Board) [][]grid.Place { return b.Strips(4) }
	return grid.Each(name, fours, func(_ *grid.Board, four []grid.Place) grid.Constraint { return grid.NotAll(mark, four...) })
}
