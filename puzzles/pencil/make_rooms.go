package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
)

var heyawakeMaker = &grid.Maker{Spare: []grid.Kind{grid.RoomNumber}, Draft: func(d *grid.Draft) {
	d.Tile(d.Cells(), func(seed grid.Place) []grid.Place {
		return mostlyNotSingle(d, d.Rectangle(seed, 3+d.Rand.IntN(7)))
	})
	d.Fill(d.Shade(0.6))
	numberRooms(d)
}}

// mostlyNotSingle turns down most pieces of one cell, which give their answer away.
func mostlyNotSingle(d *grid.Draft, piece []grid.Place) []grid.Place {
	if len(piece) == 1 && d.Chance(0.9) {
		return nil
	}
	return piece
}

func numberRooms(d *grid.Draft) {
	var corners []grid.Place
	for _, room := range d.Rooms() {
		corners = append(corners, room[0])
	}
	d.Stand(grid.RoomNumber, corners...)
}

// The rooms of aqre lean to one colour, since a middling number says little.
var aqreMaker = &grid.Maker{Spare: []grid.Kind{grid.RoomNumber}, Draft: func(d *grid.Draft) {
	d.Fill(d.Shade(0.5), grid.Connected(grid.Shaded), grid.NoRunOf(4, grid.Shaded), grid.NoRunOf(4, grid.Unshaded))
	d.Tile(d.Cells(), func(seed grid.Place) []grid.Place {
		size := 3 + d.Rand.IntN(5)
		return mostlyNotSingle(d, d.Blob(seed, func(piece []grid.Place, next grid.Place) bool {
			return len(piece) < size && (d.Value(next) == d.Value(seed) || d.Chance(0.1))
		}))
	})
	numberRooms(d)
}}

var litsMaker = &grid.Maker{Draft: shiftingWalls(func(d *grid.Draft) {
	const passes = 12
	tetrominoAt := make(map[grid.Place][]grid.Place)
	for range passes + d.Width + d.Height {
		for _, seed := range grid.Shuffled(d.Rand, d.Holding(grid.Unshaded)) {
			if shaded, _ := d.Count(grid.Shaded, seed.Neighbours()...); d.Is(seed, grid.Unshaded) && (shaded > 0 || len(tetrominoAt) == 0) {
				tryTetromino(d, seed, tetrominoAt)
			}
		}
	}
	d.Tile(d.Holding(grid.Shaded), func(seed grid.Place) []grid.Place { return tetrominoAt[seed] })
})}

func tryTetromino(d *grid.Draft, seed grid.Place, tetrominoAt map[grid.Place][]grid.Place) {
	piece := d.Blob(seed, func(piece []grid.Place, next grid.Place) bool { return len(piece) < 4 && d.Is(next, grid.Unshaded) })
	d.SetAll(grid.Shaded, piece...)
	alike := func(p grid.Place) bool { return shapeIn(d.Marks, tetrominoAt[p]) == shapeIn(d.Marks, piece) }
	if len(piece) < 4 || slices.ContainsFunc(piece, func(p grid.Place) bool { return poolsAt(d, p) > 0 || slices.ContainsFunc(p.Neighbours(), alike) }) {
		d.SetAll(grid.Unshaded, piece...)
		return
	}
	for _, cell := range piece {
		tetrominoAt[cell] = piece
	}
}

var norinoriMaker = &grid.Maker{Draft: shiftingWalls(func(d *grid.Draft) {
	d.Fill(d.Shade(0.7), dominoes)
	roomsHolding(d, 2)
})}

var starBattleMaker = &grid.Maker{Square: true, Least: 5, Most: 14, Options: []grid.Option{stars}, Draft: shiftingWalls(func(d *grid.Draft) {
	if stars.All(d.Board) == nil && d.Width >= 10 {
		stars.Set(d.Board, 2)
	}
	d.Fill(d.Shade(0.5), grid.NoneTouching("stars"), starsInLines)
	roomsHolding(d, stars.Of(d.Board))
})}

// shiftingWalls keeps the answer of a first draft. It rules out another answer by
// moving a cell that only the other one marks into the next room.
func shiftingWalls(first func(*grid.Draft)) func(*grid.Draft) {
	return func(d *grid.Draft) {
		if d.First() {
			first(d)
		}
		d.ShiftWalls(func(cell grid.Place) bool { return d.Is(cell, grid.Empty) })
	}
}

// roomsHolding cuts the board into rooms that each have n marked cells.
func roomsHolding(d *grid.Draft, n int) {
	marked := func(cells []grid.Place) int {
		count, _ := d.Count(grid.Object, cells...)
		return count
	}
	d.Tile(d.Holding(grid.Object), func(seed grid.Place) []grid.Place {
		if room := d.Blob(seed, func(room []grid.Place, _ grid.Place) bool { return marked(room) < n }); marked(room) == n {
			return room
		}
		return nil
	})
}
