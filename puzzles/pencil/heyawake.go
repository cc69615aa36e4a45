package pencil

import "github.com/cluesat/cluesat/grid"

// Heyawake is shading in rooms, which no line of unshaded cells may pass right through.
var Heyawake = &grid.Genre{
	Name: "heyawake", Family: grid.ShadingFamily, Summary: "shade some cells of the rooms",
	Cells: grid.Shading,
	Rooms: true, Clues: []grid.Kind{grid.RoomNumber},
	Rules: []grid.Rule{
		grid.NoneAdjacent(grid.Shaded),
		grid.Connected(grid.Unshaded),
		grid.CountInRoom(grid.Shaded),
		grid.Each("no straight run of unshaded cells crosses two walls", acrossTwoWalls, someShaded),
		grid.NotBlank(),
	},
	Links:   []grid.Link{grid.PuzzLink("heyawake heyawacky", grid.Walls, grid.RoomNumbers)},
	Maker:   heyawakeMaker,
	Example: "A2 A B1 B C/A A B B C/D0 D D E2 E/D D D E E",
}

// acrossTwoWalls returns the shortest runs that cross two walls.
func acrossTwoWalls(b *grid.Board) (runs [][]grid.Place) {
	for _, line := range b.Lines() {
		before := -1 // the cell before the last wall
		for i := range len(line) - 1 {
			if !b.Wall(grid.Between(line[i], line[i+1])) {
				continue
			}
			if before >= 0 {
				runs = append(runs, line[before:i+2])
			}
			before = i
		}
	}
	return runs
}

func someShaded(_ *grid.Board, cells []grid.Place) grid.Constraint {
	return grid.Some(grid.Shaded, cells...)
}
