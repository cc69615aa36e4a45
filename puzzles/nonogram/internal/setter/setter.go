// Package setter invents pictures whose clues have exactly one solution.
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
func Picture(ctx context.Context, r *rand.Rand, width, height int) ([]bool, error) {
	filled := clouds(r, width, height)
	for {
		g := line.NewGrid(line.Clues(width, filled))
		if !g.Settle(ctx) {
			return nil, ctx.Err()
		}
		if g.Known() == len(filled) {
			return filled, nil
		}
		thicken(r, g, filled)
	}
}

// clouds returns blobs with ragged edges that cover a little over half the grid:
// heights on a coarse lattice are blended, roughened and cut at a level.
func clouds(r *rand.Rand, width, height int) []bool {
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
	level := slices.Sorted(slices.Values(heights))[len(heights)*9/20]
	filled := make([]bool, len(heights))
	for i, h := range heights {
		filled[i] = h >= level
	}
	return filled
}

// thicken fills a few of the empty cells that g has left open in each line,
// preferring those with the most filled neighbours so that the shapes stay whole.
func thicken(r *rand.Rand, g *line.Grid, filled []bool) {
	var byNeighbours [5][]int
	for cell, value := range g.Cells {
		if value == line.Unknown && !filled[cell] {
			n := filledNeighbours(filled, g.Width, cell)
			byNeighbours[4-n] = append(byNeighbours[4-n], cell)
		}
	}
	perRow, perColumn := 1+g.Width/60, 1+g.Height/60
	inRow, inColumn := make([]int, g.Height), make([]int, g.Width)
	for _, cells := range byNeighbours {
		for _, i := range r.Perm(len(cells)) {
			x, y := cells[i]%g.Width, cells[i]/g.Width
			if inRow[y] < perRow && inColumn[x] < perColumn {
				filled[cells[i]] = true
				inRow[y]++
				inColumn[x]++
			}
		}
	}
}

func filledNeighbours(filled []bool, width, cell int) int {
	x, count := cell%width, 0
	for _, is := range [...]bool{
		x > 0 && filled[cell-1],
		x+1 < width && filled[cell+1],
		cell >= width && filled[cell-width],
		cell+width < len(filled) && filled[cell+width],
	} {
		if is {
			count++
		}
	}
	return count
}
