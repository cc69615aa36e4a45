package pencil

import "github.com/cluesat/cluesat/grid"

// These serve the makers of several families.

// score lets a condition count in a merit.
func score(good bool) float64 {
	if good {
		return 1
	}
	return 0
}

func numberAt(p grid.Place, n int) grid.Clue { return grid.Clue{At: p, Numbers: []int{n}} }

func numberRooms(d *grid.Draft) {
	var corners []grid.Place
	for _, room := range d.Rooms() {
		corners = append(corners, room[0])
	}
	d.Stand(grid.RoomNumber, corners...)
}

// mostlyFrom turns down most pieces below a size, which give their answer away.
func mostlyFrom(size int, d *grid.Draft, piece []grid.Place) []grid.Place {
	if len(piece) < size && d.Chance(0.85) || len(piece) == 1 && d.Chance(0.7) {
		return nil
	}
	return piece
}

// poolsAt counts the 2x2 squares that hold a cell and are all shaded.
func poolsAt(d *grid.Draft, cell grid.Place) (pools int) {
	for _, way := range grid.Directions {
		if shaded, _ := d.Count(grid.Shaded, cell, cell.Step(way), cell.Step(way.Turned()), cell.Step(way).Step(way.Turned())); shaded == 4 {
			pools++
		}
	}
	return pools
}

func isConnected(d *grid.Draft, mark int) bool {
	areas := 0
	for range d.Areas(func(p grid.Place) bool { return d.Is(p, mark) }) {
		areas++
	}
	return areas == 1
}
