package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
)

var shikakuMaker = &grid.Maker{Draft: func(d *grid.Draft) {
	rectangles := d.Tile(d.Cells(), func(seed grid.Place) []grid.Place {
		if piece := d.Rectangle(seed, 4+d.Rand.IntN(d.Width+4-2*d.Ease)); len(piece) > 1 {
			return piece
		}
		return nil
	})
	for _, piece := range rectangles {
		d.Put(numberAt(d.Host(piece), len(piece)))
	}
}}

var fillominoMaker = &grid.Maker{
	Symmetric: true, Spare: []grid.Kind{regionSize},
	Draft: func(d *grid.Draft) {
		regions := d.Tile(d.Cells(), func(seed grid.Place) []grid.Place {
			piece := d.Blob(seed, grid.UpTo(2+d.Rand.IntN(6)))
			for _, cell := range piece {
				if slices.ContainsFunc(cell.Neighbours(), func(p grid.Place) bool { return len(d.PieceAt(p)) == len(piece) }) {
					return nil
				}
			}
			return piece
		})
		for _, piece := range regions {
			for _, cell := range piece {
				d.Put(numberAt(cell, len(piece)))
			}
		}
	},
}

var galaxiesMaker = &grid.Maker{Draft: func(d *grid.Draft) {
	galaxies := d.Tile(d.Cells(), func(seed grid.Place) []grid.Place {
		var largest []grid.Place
		for _, dot := range grid.Shuffled(d.Rand, append(seed.Rim(), seed))[:5] {
			if galaxy := galaxyAbout(d, dot, 3+d.Rand.IntN(10-d.Ease)); len(galaxy) > len(largest) {
				largest = galaxy
			}
		}
		if largest == nil {
			largest = []grid.Place{seed}
		}
		return mostlyFrom(2, d, largest)
	})
	for _, galaxy := range galaxies {
		var sum grid.Place
		for _, cell := range galaxy {
			sum.Y, sum.X = sum.Y+cell.Y, sum.X+cell.X
		}
		d.Stand(whiteDot, grid.Place{Y: sum.Y / len(galaxy), X: sum.X / len(galaxy)})
	}
}}

// galaxyAbout grows free cells in opposite pairs, to about a size.
func galaxyAbout(d *grid.Draft, dot grid.Place, size int) []grid.Place {
	galaxy := dot.Touching()
	if !d.AllFree(galaxy...) {
		return nil
	}
	for try := 0; try < 4*size && len(galaxy) < size; try++ {
		next := grid.Pick(d.Rand, galaxy[len(galaxy)/2:]).Step(grid.Pick(d.Rand, grid.Directions[:]))
		if opposite := next.Mirrored(dot); d.AllFree(next, opposite) && !slices.Contains(galaxy, next) {
			galaxy = append(galaxy, next, opposite)
		}
	}
	return galaxy
}

var sashiganeMaker = &grid.Maker{
	Spare: []grid.Kind{tipArrow, bendCircle},
	Draft: func(d *grid.Draft) {
		d.Fill(d.Shade(0.1))
		d.Tell(bendCircle, d.Cells()...)
		d.Tell(tipArrow, d.Cells()...)
	},
}
