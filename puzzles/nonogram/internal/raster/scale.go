package raster

import (
	"math"
	"slices"
)

// Shrink gives the raster the largest size within a frame that has its
// proportions, unless it fits already.
func (r *Raster) Shrink(width, height int) {
	scale := min(float64(width)/float64(r.Width), float64(height)/float64(r.Height))
	if scale >= 1 {
		return
	}
	scaled := func(side int) int { return max(1, int(float64(side)*scale+0.5)) }
	// Thin strokes cover less than half of any cell, so the level follows the picture.
	r.resample(scaled(r.Width), scaled(r.Height), func(coverage *histogram) int { return min(coverage.split(), half) })
	r.did("shrank it")
	if !r.whole && slices.ContainsFunc(r.Cells, isInk) {
		r.crop() // specks may have vanished
	}
}

// resample merges pixels into cells. One that is covered more than some level
// gets the colour that covers it most.
func (r *Raster) resample(width, height int, level func(coverage *histogram) int) {
	cells, covered := make([]uint8, width*height), make([]int, width*height)
	var coverage histogram
	votes := make([]int, len(r.Palette))
	for cell := range cells {
		x, y := cell%width, cell/width
		left, right, top, bottom := x*r.Width/width, (x+1)*r.Width/width, y*r.Height/height, (y+1)*r.Height/height
		clear(votes)
		for row := top; row < bottom; row++ {
			for _, colour := range r.row(row)[left:right] {
				votes[colour]++
			}
		}
		area := (right - left) * (bottom - top)
		cells[cell] = uint8(1 + slices.Index(votes[1:], slices.Max(votes[1:])))
		covered[cell] = ((len(coverage)-1)*(area-votes[0]) + area - 1) / area
		coverage[covered[cell]]++
	}
	least := level(&coverage)
	for cell := range cells {
		if covered[cell] < least {
			cells[cell] = 0
		}
	}
	r.Width, r.Height, r.Cells = width, height, cells
}

// undoEnlarging finds the coarsest square lattice on which every change of colour
// lies, and makes a cell of each of its squares.
func (r *Raster) undoEnlarging() {
	across, down := r.edges()
	longer := max(r.Width, r.Height)
	if len(across)+len(down) == 0 {
		return
	}
	for n := 2; 2*n <= longer; n++ {
		pitch := float64(longer) / float64(n)
		width, height := max(1, int(float64(r.Width)/pitch+0.5)), max(1, int(float64(r.Height)/pitch+0.5))
		leeway := leewayOf(pitch, n)
		isSquare := math.Abs(float64(r.Width)-float64(width)*pitch) <= 2*leeway && math.Abs(float64(r.Height)-float64(height)*pitch) <= 2*leeway
		if isSquare && onLattice(across, r.Width, width, leeway) && onLattice(down, r.Height, height, leeway) {
			r.resample(width, height, func(*histogram) int { return half })
			r.did("took %.3g pixels a side for a cell", pitch)
			return
		}
	}
}

// leewayOf returns how many pixels off an edge may be, after scaling by a
// fraction, smoothing or JPEG. A small lattice must be exact, or it could be chance.
func leewayOf(pitch float64, cells int) float64 {
	const exact, fewestCells = 1e-6, 5
	switch {
	case cells < fewestCells || pitch*float64(cells) < 48 || pitch < 4:
		return exact
	case pitch < 8:
		return 1
	}
	return 2
}

func onLattice(edges []int, pixels, cells int, leeway float64) bool {
	pitch := float64(pixels) / float64(cells)
	return !slices.ContainsFunc(edges, func(edge int) bool { return math.Abs(math.Remainder(float64(edge), pitch)) > leeway })
}

// edges returns the columns, and the rows, that differ from the one before.
func (r *Raster) edges() (across, down []int) {
	isEdge := make([]bool, r.Width)
	for y := range r.Height {
		row := r.row(y)
		if y > 0 && slices.Equal(row, r.row(y-1)) {
			continue
		}
		if y > 0 {
			down = append(down, y)
		}
		for x := 1; x < len(row); x++ {
			if row[x] != row[x-1] && !isEdge[x] {
				isEdge[x], across = true, append(across, x)
			}
		}
	}
	return across, down
}
