package sudoku

import (
	"strconv"

	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// picture sets the givens apart, bold and shaded. With no answer it is a sheet to fill in.
func picture(in Instance, answer *Grid) *draw.Picture {
	s := in.Givens.shape()
	side := s.Side()
	p := &draw.Picture{Width: float64(side), Height: float64(side), Title: "sudoku"}
	height := 0.6
	if side > 9 {
		height = 0.5
	}
	for cell, given := range in.Givens {
		column, row := cell%side, cell/side
		switch center := draw.Center(column, row); {
		case given != 0:
			p.Rect(float64(column), float64(row), 1, 1, draw.Shade)
			p.Text(center, strconv.Itoa(int(given)), draw.Style{Size: height, Color: draw.Ink, Bold: true})
		case answer != nil:
			p.Text(center, strconv.Itoa(int((*answer)[cell])), draw.Style{Size: height, Color: draw.Accent})
		}
	}
	p.Grid(draw.Point{}, side, side, s.BoxWidth, s.BoxHeight)
	return p
}
