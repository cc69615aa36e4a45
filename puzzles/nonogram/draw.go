package nonogram

import (
	"strconv"

	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// picture draws the grid with the clues to its left and above it. Without a
// picture it is a sheet to fill in.
func picture(c Clues, p *Picture) *draw.Picture {
	const block = 5 // cells between heavy lines
	width, height := len(c.Columns), len(c.Rows)
	corner := draw.Point{X: float64(mostRuns(c.Rows)), Y: float64(mostRuns(c.Columns))}
	d := &draw.Picture{Title: "Nonogram", Width: corner.X + float64(width), Height: corner.Y + float64(height)}

	for _, l := range c.all() {
		// Every other line's clue is shaded, to lead the eye to its cells.
		at := float64(l.index)
		if shaded := l.index%2 == 0; shaded && l.column {
			d.Rect(corner.X+at, 0, 1, corner.Y, draw.Shade)
		} else if shaded {
			d.Rect(0, corner.Y+at, corner.X, 1, draw.Shade)
		}
		runs := l.runs
		if len(runs) == 0 {
			runs = []int{0}
		}
		for j, length := range runs {
			back := float64(len(runs)-j) - 0.5
			center := draw.Point{X: corner.X - back, Y: corner.Y + at + 0.5}
			if l.column {
				center = draw.Point{X: corner.X + at + 0.5, Y: corner.Y - back}
			}
			text := strconv.Itoa(length)
			d.Text(center, text, draw.Style{Size: min(0.6, 1.2/float64(len(text))), Color: draw.Ink})
		}
	}
	if p != nil {
		paintRuns(d, corner, width, *p)
	}
	d.Grid(corner, width, height, block, block)
	return d
}

func mostRuns(clues [][]int) int {
	most := 1
	for _, runs := range clues {
		most = max(most, len(runs))
	}
	return most
}

// paintRuns draws one rectangle for each run of each row.
func paintRuns(d *draw.Picture, corner draw.Point, width int, p Picture) {
	length := 0
	for cell, filled := range p {
		if !filled {
			continue
		}
		length++
		if x, y := cell%width+1, cell/width; x == width || !p[cell+1] {
			d.Rect(corner.X+float64(x-length), corner.Y+float64(y), float64(length), 1, draw.Ink)
			length = 0
		}
	}
}
