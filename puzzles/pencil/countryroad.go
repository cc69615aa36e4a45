package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
)

// CountryRoad is a loop that passes through each room once.
var CountryRoad = &grid.Genre{
	Name: "countryroad", Family: grid.LineFamily, Summary: "draw one loop that passes through each room once",
	Edges: grid.Lines, Rooms: true,
	Clues:   []grid.Kind{grid.RoomNumber},
	Options: []grid.Option{everyRoom},
	Rules: []grid.Rule{
		grid.SingleLoop(),
		grid.Each("the loop enters no room twice", (*grid.Board).Rooms, func(b *grid.Board, room []grid.Place) grid.Constraint {
			return grid.CountBetween(0, 2, grid.Line, exitsOf(b, room)...)
		}),
		grid.Each("the loop comes to every room", (*grid.Board).Rooms, entered).If(everyRoom),
		grid.RoomNumber.Rule("a number counts the loop's cells in its room", func(b *grid.Board, c grid.Clue) grid.Constraint {
			return grid.Visits(c.Number(), b.Room(c.At)...)
		}),
		grid.Each("the loop passes one side of each wall, or both", walls, func(_ *grid.Board, wall grid.Place) grid.Constraint {
			return grid.VisitsBetween(1, 2, wall.Touching()...)
		}),
	},
	Links:   []grid.Link{grid.PuzzLink("country", grid.Flag('e', everyRoom), grid.Walls, grid.RoomNumbers)},
	Maker:   countryRoadMaker,
	Example: "A A A B4 B/C3 C D2 B B/C D D E3 B/F3 F D E E/F F G3 G G",
}

var everyRoom = grid.Option{Name: "everyroom", Usage: "0 if the loop may skip rooms", Usual: 1, Most: 1}

func entered(b *grid.Board, room []grid.Place) grid.Constraint {
	exits := exitsOf(b, room)
	return grid.CountBetween(min(2, len(exits)), len(exits), grid.Line, exits...)
}

// exitsOf returns the walls that lead out of a room, which others may lie within.
func exitsOf(b *grid.Board, room []grid.Place) []grid.Place {
	return slices.DeleteFunc(grid.SidesOf(room...), func(side grid.Place) bool {
		p, q := side.Cells()
		return !b.Wall(side) || slices.Contains(room, p) && slices.Contains(room, q)
	})
}
