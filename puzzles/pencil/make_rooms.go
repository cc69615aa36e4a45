package pencil

import (
	"fmt"

	"github.com/cluesat/cluesat/grid"
)

var heyawakeMaker = &grid.Maker{
	Spare: []grid.Kind{grid.RoomNumber},
	Draft: func(d *grid.Draft) {
		d.Tile(d.Cells(), func(seed grid.Place) []grid.Place {
			return mostlyFrom(3, d, d.Rectangle(seed, 4+d.Rand.IntN(10-2*d.Ease)))
		})
		d.Fill(d.Shade(0.6))
		numberRooms(d)
	},
}

// The rooms of aqre lean to one colour, since a middling number says little.
var aqreMaker = &grid.Maker{
	Spare: []grid.Kind{grid.RoomNumber},
	Draft: func(d *grid.Draft) {
		d.Fill(d.Shade(0.5), grid.Connected(grid.Shaded), noFourShaded, noFourUnshaded)
		d.Tile(d.Cells(), func(seed grid.Place) []grid.Place {
			size := 5 - d.Ease + d.Rand.IntN(6-d.Ease)
			return mostlyFrom(3, d, d.Blob(seed, func(piece []grid.Place, next grid.Place) bool {
				return len(piece) < size && (d.Value(next) == d.Value(seed) || d.Chance(0.25))
			}))
		})
		numberRooms(d)
	},
}

var norinoriMaker = &grid.Maker{Draft: shiftingWalls(func(d *grid.Draft) {
	d.Fill(d.Shade(1), dominoes)
	roomsHolding(d, 2)
})}

var starBattleMaker = &grid.Maker{
	Square: true, Least: 5, Most: 14, Options: []grid.Option{stars},
	Validate: func(b *grid.Board) error {
		if n := stars.Of(b); b.Width <= 4*n {
			return fmt.Errorf("%d stars need a size of %d or more", n, 4*n+1)
		}
		return nil
	},
	Draft: shiftingWalls(func(d *grid.Draft) {
		if stars.All(d.Board) == nil && d.Width >= 10 && d.Ease <= 0 {
			stars.Set(d.Board, 2)
		}
		d.Fill(d.Shade(0.5), grid.NoneTouching("stars"), starsInLines)
		roomsHolding(d, stars.Of(d.Board))
	}),
}

// shiftingWalls mostly mends a draft by moving an unmarked cell into the next room,
// which keeps the answer and rules out any that marks the cell.
func shiftingWalls(draft func(*grid.Draft)) func(*grid.Draft) {
	return func(d *grid.Draft) {
		if d.First() || d.Chance(0.35) {
			draft(d)
			return
		}
		if d.Chance(0.2) {
			d.Fill(nil) // another answer may leave a cell that can move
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
