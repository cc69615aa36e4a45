package pencil

import (
	"slices"
	"strings"

	"github.com/cluesat/cluesat/grid"
)

var akariMaker = &grid.Maker{
	Symmetric: true, Spare: []grid.Kind{blackCell},
	Draft: func(d *grid.Draft) {
		d.Stand(blackCell, d.Scatter(0.26)...)
		d.Fill(func(cell grid.Place) int {
			if slices.ContainsFunc(cell.Neighbours(), d.Clued) {
				return d.Shade(0.7)(cell)
			}
			return grid.Empty
		})
	},
}

var shakashakaMaker = &grid.Maker{
	Spare: []grid.Kind{blackCell},
	Draft: func(d *grid.Draft) {
		var white []grid.Place
		for _, piece := range d.Tile(d.Cells(), func(seed grid.Place) []grid.Place { return slantedRectangle(d, seed) }) {
			cell := piece[0]
			if len(piece) > 1 {
				continue
			}
			d.Set(cell, grid.Empty)
			black := d.Loose(cell) && d.Chance(0.4) || !d.Loose(cell) && d.Before.Clued(cell)
			if black || slices.ContainsFunc(cell.Neighbours(), func(p grid.Place) bool { return slices.Contains(white, p) }) {
				d.Stand(blackCell, cell)
			} else {
				white = append(white, cell)
			}
		}
	},
}

// slantedRectangle draws one on free cells around a seed, or returns just the seed.
func slantedRectangle(d *grid.Draft, seed grid.Place) []grid.Place {
	const tries = 60
	for try := range tries {
		longest := 3 - 2*try/tries
		right, left := 1+d.Rand.IntN(longest), 1+d.Rand.IntN(longest) // the steps down from its top corner
		top := grid.Corner(seed.Row()-d.Rand.IntN(left+right), seed.Column()+left-d.Rand.IntN(left+right))
		var cells []grid.Place
		var marks []int
		for row := range left + right {
			for column := -left; column < right; column++ {
				u, v := row+column+1, row-column
				if sides := []int{u, v, 2*right - u, 2*left - v}; slices.Min(sides) >= 0 {
					cells, marks = append(cells, grid.Cell(top.Row()+row, top.Column()+column)), append(marks, 1+slices.Index(sides, 0))
				}
			}
		}
		if slices.Contains(cells, seed) && d.AllFree(cells...) {
			for i, cell := range cells {
				d.Set(cell, marks[i])
			}
			return cells
		}
	}
	return []grid.Place{seed}
}

// A piece of tents is a tent and then its tree, or one cell of grass.
var tentsMaker = &grid.Maker{Draft: func(d *grid.Draft) {
	isTent := func(p grid.Place) bool { return len(d.PieceAt(p)) == 2 && d.PieceAt(p)[0] == p }
	pieces := d.Tile(d.Cells(), func(seed grid.Place) []grid.Place {
		if slices.ContainsFunc(seed.Ring(), isTent) {
			return []grid.Place{seed}
		}
		return d.Blob(seed, grid.UpTo(2))
	})
	for _, piece := range pieces {
		d.SetAll(grid.Empty, piece...)
		if len(piece) == 2 {
			d.Set(piece[0], grid.Object)
			d.Stand(tree, piece[1])
		}
	}
	d.Stand(grid.LineCount, d.Sites(grid.LineCount)...)
}}

var binairoMaker = &grid.Maker{
	Options: []grid.Option{unique}, Validate: evenSides, Spare: []grid.Kind{givenBit},
	Draft: func(d *grid.Draft) {
		d.Fill(nil)
		d.Stand(givenBit, d.Cells()...)
	},
}

var bimaruMaker = &grid.Maker{
	Least: 5, Most: 20, Spare: []grid.Kind{segment, water},
	Worth: func(_ *grid.Board, c grid.Clue) float64 { return score(c.Sign != '~') },
	Draft: func(d *grid.Draft) {
		fleet.Set(d.Board, usualFleet(min(1+min(d.Width, d.Height)/3, 6))...)
		d.Fill(d.Shade(0.25))
		shaped := segment
		shaped.Signs = strings.TrimSuffix(segment.Signs, "?")
		d.Tell(shaped, d.Holding(grid.Object)...)
		d.Stand(water, d.Holding(grid.Empty)...)
		d.Stand(grid.LineCount, d.Sites(grid.LineCount)...)
	},
}
