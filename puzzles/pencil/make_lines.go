package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
)

// The lines of numberlink fill the board and never run beside themselves, or there would be a shortcut.
var numberlinkMaker = &grid.Maker{
	Usual: 8, Most: 15,
	Draft: func(d *grid.Draft) {
		paths := d.Tile(d.Cells(), func(seed grid.Place) []grid.Place {
			path := extendPath(d, []grid.Place{seed})
			slices.Reverse(path)
			path = extendPath(d, path)
			if len(path) < min(6-d.Ease, d.Width-1, d.Height-1) {
				return nil
			}
			return path
		})
		d.SetAll(grid.Empty, d.Links()...)
		for i, path := range grid.Shuffled(d.Rand, paths) {
			d.Put(numberAt(path[0], i+1))
			d.Put(numberAt(path[len(path)-1], i+1))
			for j, cell := range path[1:] {
				d.Set(grid.Between(path[j], cell), grid.Line)
			}
		}
	},
}

// extendPath goes on for as long as it can, and hugs what is already there.
func extendPath(d *grid.Draft, path []grid.Place) []grid.Place {
	for {
		end, best, fewest := path[len(path)-1], grid.Place{}, 9
		for _, next := range grid.Shuffled(d.Rand, end.Neighbours()) {
			if !d.Free(next) || slices.ContainsFunc(path[:len(path)-1], func(p grid.Place) bool { return p.Distance(next) <= 1 }) {
				continue
			}
			if free := len(slices.DeleteFunc(next.Ring(), func(p grid.Place) bool { return !d.Free(p) })); free < fewest {
				best, fewest = next, free
			}
		}
		if fewest == 9 {
			return path
		}
		path = append(path, best)
	}
}

var hashiMaker = &grid.Maker{
	Least: 5,
	Draft: func(d *grid.Draft) {
		islands := d.Before.Places(d.Before.Clued)
		if d.First() {
			islands = sproutIslands(d)
		}
		d.Stand(hashiIsland, islands...)
		d.Fill(func(grid.Place) int { return grid.Pick(d.Rand, []int{0, 1, 1, 1, 2, 2}) })
	},
}

// sproutIslands puts each island in sight of an earlier one, with no bridge in the way, and beside none.
func sproutIslands(d *grid.Draft) []grid.Place {
	islands := []grid.Place{grid.Pick(d.Rand, d.Cells())}
	isIsland, taken := map[grid.Place]bool{islands[0]: true}, map[grid.Place]bool{islands[0]: true}
	for range 12 * d.Width * d.Height {
		span := d.Ray(grid.Pick(d.Rand, islands), grid.Pick(d.Rand, grid.Directions[:]))
		length := 2 + d.Rand.IntN(4)
		if length > len(span) || slices.ContainsFunc(span[:length], func(p grid.Place) bool { return taken[p] }) {
			continue
		}
		if end := span[length-1]; !slices.ContainsFunc(end.Neighbours(), func(p grid.Place) bool { return isIsland[p] }) {
			islands, isIsland[end] = append(islands, end), true
			for _, cell := range span[:length] {
				taken[cell] = true
			}
		}
	}
	return islands
}
