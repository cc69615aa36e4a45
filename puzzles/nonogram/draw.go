package nonogram

import (
	"slices"
	"strconv"

	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzlekit/draw"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/hue"
)

// A sheet lays a puzzle out, with the clues to the left of the grid and above it.
type sheet struct {
	Clues
	corner draw.Point // of the grid
}

func newSheet(c Clues) sheet {
	return sheet{c, draw.Point{X: float64(mostRuns(c.Rows)), Y: float64(mostRuns(c.Columns))}}
}

func mostRuns(clues [][]int) int {
	most := 1
	for _, runs := range clues {
		most = max(most, len(runs))
	}
	return most
}

// cellArea returns where a cell is.
func (s sheet) cellArea(cell int) draw.Area {
	width := len(s.Columns)
	return draw.Area{X: s.corner.X + float64(cell%width), Y: s.corner.Y + float64(cell/width), Width: 1, Height: 1}
}

// along returns the area of a line from one position up to another. Its clue lies below 0.
func (s sheet) along(l clue, from, to int) draw.Area {
	if l.column {
		return draw.Area{X: s.corner.X + float64(l.index), Y: s.corner.Y + float64(from), Width: 1, Height: float64(to - from)}
	}
	return draw.Area{X: s.corner.X + float64(from), Y: s.corner.Y + float64(l.index), Width: float64(to - from), Height: 1}
}

func (s sheet) clueArea(l clue) draw.Area { return s.along(l, -max(len(l.Lengths), 1), 0) }

// picture draws a solution, or without one a sheet to fill in.
func picture(c Clues, p *Picture) *draw.Picture {
	if p == nil {
		return newSheet(c).draw(nil)
	}
	return newSheet(c).draw(marksOf(*p))
}

func (s sheet) draw(marks play.Marks) *draw.Picture {
	const block = 5 // cells between heavy lines
	width, height := len(s.Columns), len(s.Rows)
	d := &draw.Picture{Title: "Nonogram", Width: s.corner.X + float64(width), Height: s.corner.Y + float64(height)}
	for _, l := range s.all() {
		s.drawClue(d, l)
	}
	if background := s.palette()[0].RGB; background != draw.Paper {
		d.Rect(s.corner.X, s.corner.Y, float64(width), float64(height), background)
	}
	if marks != nil {
		s.drawMarks(d, marks)
	}
	d.Grid(s.corner, width, height, block, block)
	return d
}

func (s sheet) drawClue(d *draw.Picture, l clue) {
	// Every other line's clue is shaded, to lead the eye to its cells.
	if shaded := l.index%2 == 0; shaded && l.column {
		fill(d, s.along(l, -int(s.corner.Y), 0), 0, draw.Shade)
	} else if shaded {
		fill(d, s.along(l, -int(s.corner.X), 0), 0, draw.Shade)
	}
	lengths := l.Lengths
	if len(lengths) == 0 {
		lengths = []int{0}
	}
	for j, length := range lengths {
		box, ink, text := s.along(l, j-len(lengths), j-len(lengths)+1), draw.Ink, strconv.Itoa(length)
		if s.coloured() && length > 0 {
			colour := s.Palette[l.Colour(j)].RGB
			fill(d, box, 0.04, colour)
			ink = hue.Against(colour)
		}
		d.Text(middle(box), text, draw.Style{Size: min(0.6, 1.2/float64(len(text))), Color: ink})
	}
}

// drawMarks draws one rectangle for each run of each row and, while the picture
// is unfinished, a dot in each empty cell.
func (s sheet) drawMarks(d *draw.Picture, marks play.Marks) {
	palette, unfinished := s.palette(), slices.Contains(marks, play.Undecided)
	for y := range s.Rows {
		l, start := s.line(y), 0
		row := marks[l.first:][:l.length]
		for x, colour := range row {
			if colour == 0 && unfinished {
				d.Disc(middle(s.along(l, x, x+1)), 0.1, hue.Against(palette[0].RGB))
			}
			if x+1 < len(row) && row[x+1] == colour {
				continue
			}
			if colour > 0 {
				fill(d, s.along(l, start, x+1), 0, palette[colour].RGB)
			}
			start = x + 1
		}
	}
}

func fill(d *draw.Picture, a draw.Area, inset float64, colour draw.Color) {
	d.Rect(a.X+inset, a.Y+inset, a.Width-2*inset, a.Height-2*inset, colour)
}

func middle(a draw.Area) draw.Point { return draw.Point{X: a.X + a.Width/2, Y: a.Y + a.Height/2} }
