package knight

import (
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

func picture(in Instance, tour *Tour) *draw.Picture {
	board := draw.Chessboard(in.Width, in.Height)
	board.Title = "A knight's tour of " + spell(in)
	if tour == nil {
		if in.Start != nil {
			board.Disc(board.At(*in.Start), 0.26, draw.Accent)
		}
		return board.Picture
	}
	points := make([]draw.Point, len(*tour))
	for i, q := range *tour {
		points[i] = board.At(q)
	}
	first, last := points[0], points[len(points)-1]
	if in.Closed {
		board.Line(0.06, draw.Alert, last, first)
	}
	board.Line(0.06, draw.Ink, points...)
	for _, p := range points {
		board.Disc(p, 0.1, draw.Ink)
	}
	board.Disc(last, 0.2, draw.Alert)
	board.Disc(first, 0.26, draw.Accent)
	return board.Picture
}
