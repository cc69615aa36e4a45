package pencil

import "github.com/cluesat/cluesat/grid"

// Norinori is shaded dominoes, which may lie across walls.
var Norinori = &grid.Genre{
	Name: "norinori", Family: grid.ShadingFamily, Summary: "shade dominoes, two cells in each room",
	Cells: grid.Shading,
	Rooms: true,
	Rules: []grid.Rule{
		dominoes,
		grid.EachRoom("a room has two shaded cells", func(_ *grid.Board, room []grid.Place) grid.Constraint {
			return grid.Count(2, grid.Shaded, room...)
		}),
	},
	Links:   []grid.Link{grid.PuzzLink("norinori", grid.Walls)},
	Maker:   norinoriMaker,
	Example: "ABBAA/AAAAA/ACAAD/CCEED/EEEED",
}

var dominoes = grid.Each("a shaded cell has just one shaded neighbour", (*grid.Board).Cells, func(_ *grid.Board, cell grid.Place) grid.Constraint {
	return grid.If(cell, grid.Shaded, grid.Count(1, grid.Shaded, cell.Neighbours()...))
})
