package sudoku

import (
	"strconv"

	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// picture sets the givens in bold. With no answer it is a sheet to fill in.
func picture(in Instance, answer *Grid) *draw.Picture {
	p := background(in)
	p.Title = "sudoku"
	height := 0.6
	if in.Givens.Side() > 9 {
		height = 0.5
	}
	margin := in.margin()
	for cell, given := range in.Givens {
		area := in.Givens.area(cell, margin)
		switch center := (draw.Point{X: area.X + 0.5, Y: area.Y + 0.5}); {
		case given != 0:
			p.Text(center, strconv.Itoa(int(given)), draw.Style{Size: height, Color: draw.Ink, Bold: true})
		case answer != nil && (*answer)[cell] != 0:
			p.Text(center, strconv.Itoa(int((*answer)[cell])), draw.Style{Size: height, Color: draw.Accent})
		}
	}
	return p
}

// background draws all but the digits. Only a classic grid has its givens shaded,
// since in a variant shading is a clue.
func background(in Instance) *draw.Picture {
	if in.rules != nil {
		return in.rules.Draw()
	}
	s := in.Givens.shape()
	side := s.Side()
	p := &draw.Picture{Width: float64(side), Height: float64(side)}
	for cell, given := range in.Givens {
		if given != 0 {
			p.Rect(float64(cell%side), float64(cell/side), 1, 1, draw.Shade)
		}
	}
	p.Grid(draw.Point{}, side, side, s.BoxWidth, s.BoxHeight)
	return p
}

func (in Instance) margin() float64 {
	if in.rules == nil {
		return 0
	}
	return in.rules.Margin()
}

// area returns where a cell is in a picture.
func (g Grid) area(cell int, margin float64) draw.Area {
	return draw.Area{X: float64(cell%g.Side()) + margin, Y: float64(cell/g.Side()) + margin, Width: 1, Height: 1}
}
