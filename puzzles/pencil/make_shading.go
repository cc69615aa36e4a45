package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
)

var nurikabeMaker = &grid.Maker{Draft: func(d *grid.Draft) {
	if d.First() {
		d.SetAll(grid.Shaded, d.Cells()...)
	}
	if d.First() || d.Chance(0.5) {
		digIslands(d, max(6-2*d.Ease, 2))
		d.Fill(d.Value, grid.Connected(grid.Shaded), grid.No2x2(grid.Shaded))
	}
	var numbered []grid.Place
	for island := range d.Areas(func(p grid.Place) bool { return d.Is(p, grid.Unshaded) }) {
		numbered = append(numbered, d.Host(island))
	}
	d.Stand(islandSize, numbered...)
}}

// digIslands keeps the sea in one piece, and aims at islands of up to about a size, with
// no more land than it takes to leave no pools. Spare land could as well lie elsewhere.
func digIslands(d *grid.Draft, size int) {
	flood := func(mark int, from grid.Place) []grid.Place {
		return d.Flood(func(_, to grid.Place) bool { return d.Is(to, mark) }, from)
	}
	change := func(cell grid.Place) func() {
		toggle := func() { d.Set(cell, grid.Shaded-d.Value(cell)) }
		shores := slices.DeleteFunc(cell.Neighbours(), func(p grid.Place) bool { return !d.Is(p, grid.Shaded) })
		if len(shores) == 0 {
			return nil
		}
		if len(shores) > 1 && d.Is(cell, grid.Shaded) {
			toggle()
			flood(grid.Shaded, shores[0])
			toggle()
			if slices.ContainsFunc(shores, func(p grid.Place) bool { return !d.Flooded(p) }) {
				return nil
			}
		}
		return toggle
	}
	d.Anneal(d.Cells(), 12, change, func(cell grid.Place) (merit float64) {
		merit = -3 * float64(poolsAt(d, cell))
		var seen []grid.Place
		for _, p := range append(cell.Neighbours(), cell) {
			if d.Is(p, grid.Unshaded) && !slices.Contains(seen, p) {
				island := flood(grid.Unshaded, p)
				seen = append(seen, island...)
				merit -= 1.5 + float64(len(island))*(0.4+0.4*float64(len(island))/float64(size))
			}
		}
		return merit
	})
}

var hitoriMaker = &grid.Maker{
	Usual: 8,
	Draft: func(d *grid.Draft) {
		if d.First() {
			d.Fill(d.Shade(0.9), grid.NoneAdjacent(grid.Shaded), grid.Connected(grid.Unshaded))
		}
		for _, cell := range d.Doubts { // a cell that could as well be shaded had better be
			if beside, _ := d.Count(grid.Shaded, cell.Neighbours()...); beside == 0 && d.Loose(cell) && d.Is(cell, grid.Unshaded) {
				d.Set(cell, grid.Shaded)
			}
		}
		side := max(d.Width, d.Height)
		rows, columns, numbers := d.Rand.Perm(side), d.Rand.Perm(side), d.Rand.Perm(side)
		for _, cell := range d.Cells() {
			if d.First() {
				d.Put(numberAt(cell, 1+numbers[(rows[cell.Row()]+columns[cell.Column()])%side]))
			} else {
				d.Put(d.Before.ClueAt(cell))
			}
		}
		for _, cell := range d.Holding(grid.Shaded) {
			var twins []grid.Place
			for _, way := range grid.Directions {
				twins = append(twins, d.Ray(cell, way)...)
			}
			twins = slices.DeleteFunc(twins, func(p grid.Place) bool { return d.Is(p, grid.Shaded) })
			if d.Loose(cell) && len(twins) > 0 {
				d.Put(numberAt(cell, d.ClueAt(grid.Pick(d.Rand, twins)).Number()))
			}
		}
	},
}

var tapaMaker = &grid.Maker{
	Symmetric: true, Spare: []grid.Kind{runLengths},
	Draft: func(d *grid.Draft) {
		for _, cell := range shadeAround(d, d.Scatter(0.4+0.08*float64(d.Ease)), 0.8) {
			var ring [8]int
			for i, p := range cell.Ring() {
				ring[i] = max(d.Value(p), grid.Unshaded)
			}
			d.Put(grid.Clue{At: cell, Numbers: slices.Sorted(slices.Values(appendRuns(nil, ring)))})
		}
	},
}

var kurodokoMaker = &grid.Maker{
	Symmetric: true, Spare: []grid.Kind{viewer},
	Draft: func(d *grid.Draft) {
		d.Tell(viewer, shadeAround(d, d.Scatter(0.5+0.15*float64(d.Ease)), 0.5)...)
	},
}

// shadeAround shades about a share of the cells but those meant for clues, and
// returns the ones of those that the rules let it spare.
func shadeAround(d *grid.Draft, clued []grid.Place, share float64) []grid.Place {
	d.Fill(func(cell grid.Place) int {
		if slices.Contains(clued, cell) {
			return grid.Unshaded
		}
		return d.Shade(share)(cell)
	})
	return slices.DeleteFunc(clued, func(p grid.Place) bool { return d.Is(p, grid.Shaded) })
}

var nurimisakiMaker = &grid.Maker{
	Spare: []grid.Kind{cape},
	Draft: func(d *grid.Draft) {
		d.Fill(d.Shade(0.5), grid.Connected(grid.Unshaded), grid.No2x2(grid.Shaded), grid.No2x2(grid.Unshaded))
		for _, cell := range d.Holding(grid.Unshaded) {
			if ways, _ := d.Count(grid.Unshaded, cell.Neighbours()...); ways == 1 {
				d.Stand(cape, cell)
			}
		}
	},
}
