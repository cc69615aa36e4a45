// Package setter invents and retouches pictures so that their clues have exactly one solution.
package setter

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

// Picture returns a random picture, row by row, that line solving can rebuild
// from its clues. That proves it unique at any size, and means that a person can
// solve it without guessing.
//
// Wherever line solving stalls, some of the cells that it left open are filled
// in. This must end, since a picture with every cell filled is solved at once.
func Picture(ctx context.Context, r *rand.Rand, width, height, colours int) ([]uint8, error) {
	picture := blobs(r, width, height, colours)
	for {
		g := line.NewGrid(line.Clues(width, picture))
		if !g.Settle(ctx) {
			return nil, ctx.Err()
		}
		if g.Unknown == 0 {
			return picture, nil
		}
		thicken(r, g, picture)
	}
}

// blobs returns shapes with ragged edges that cover a little over half the grid.
// One landscape, cut at a level, gives the shapes, and the bands of another their colours.
func blobs(r *rand.Rand, width, height, colours int) []uint8 {
	shapes := landscape(r, width, height)
	level := slices.Sorted(slices.Values(shapes))[len(shapes)*9/20]
	picture := make([]uint8, len(shapes))
	for cell, h := range shapes {
		if h >= level {
			picture[cell] = 1
		}
	}
	if colours > 1 {
		bands := landscape(r, width, height)
		sorted := slices.Sorted(slices.Values(bands))
		for cell, h := range bands {
			rank, _ := slices.BinarySearch(sorted, h)
			picture[cell] *= uint8(1 + rank*colours/len(sorted))
		}
	}
	return picture
}

// landscape returns a height for each cell: those on a coarse lattice, blended and roughened.
func landscape(r *rand.Rand, width, height int) []int {
	const peak, roughness = 1000, 900
	step := 2 + max(width, height)/20
	across := width/step + 2
	lattice := make([]int, across*(height/step+2))
	for i := range lattice {
		lattice[i] = r.IntN(peak)
	}
	heights := make([]int, width*height)
	for i := range heights {
		x, y := i%width, i/width
		corners, dx, dy := lattice[y/step*across+x/step:], x%step, y%step
		upper := corners[0]*(step-dx) + corners[1]*dx
		lower := corners[across]*(step-dx) + corners[across+1]*dx
		blend := (upper*(step-dy) + lower*dy) / (step * step)
		// Large pictures get smoother edges, or they would dissolve into specks.
		heights[i] = blend + r.IntN(roughness)/step
	}
	return heights
}

// thicken fills a few of the empty cells that g has left open in each line,
// preferring those with the most neighbours of one colour so that the shapes stay whole.
func thicken(r *rand.Rand, g *line.Grid, picture []uint8) {
	var byNeighbours [5][]change
	for _, cell := range g.Open() {
		if picture[cell] == 0 {
			c := blendIn(g, picture, cell)
			byNeighbours[4-c.worth] = append(byNeighbours[4-c.worth], c)
		}
	}
	perRow, perColumn := 1+g.Width/60, 1+g.Height/60
	inRow, inColumn := make([]int, g.Height), make([]int, g.Width)
	for _, changes := range byNeighbours {
		for _, i := range r.Perm(len(changes)) {
			c := changes[i]
			if x, y := c.cell%g.Width, c.cell/g.Width; inRow[y] < perRow && inColumn[x] < perColumn {
				picture[c.cell] = c.colour
				inRow[y]++
				inColumn[x]++
			}
		}
	}
}

// A change gives a cell another colour.
type change struct {
	cell, worth int
	colour      uint8
}

// blendIn returns the colour for an open cell that the most of its neighbours have.
func blendIn(g *line.Grid, picture []uint8, cell int) change {
	best := change{worth: -1}
	for colour := uint8(1); int(colour) <= g.Colours; colour++ {
		if n := neighboursWith(colour, picture, g.Width, cell); n > best.worth && g.Cells[cell].Allows(colour) {
			best = change{cell, n, colour}
		}
	}
	return best
}

func neighboursWith(colour uint8, picture []uint8, width, cell int) int {
	x, count := cell%width, 0
	for _, is := range [...]bool{
		x > 0 && picture[cell-1] == colour,
		x+1 < width && picture[cell+1] == colour,
		cell >= width && picture[cell-width] == colour,
		cell+width < len(picture) && picture[cell+width] == colour,
	} {
		if is {
			count++
		}
	}
	return count
}
