package queens

import (
	"fmt"

	"github.com/cluesat/cluesat/puzzlekit/draw"
)

func picture(in Instance, queens *Placement) *draw.Picture {
	board := draw.Chessboard(in.Width, in.Height)
	board.Title = fmt.Sprintf("%d queens on %dx%d", in.Queens, in.Width, in.Height)
	if queens != nil {
		for _, q := range *queens {
			crown(board.Picture, board.At(q))
		}
	}
	return board.Picture
}

// crown draws a queen: five points with a ball on each, on a base.
func crown(p *draw.Picture, middle draw.Point) {
	at := func(x, y float64) draw.Point { return draw.Point{X: middle.X + x, Y: middle.Y + y} }
	outline := []draw.Point{at(0.23, 0.22), at(-0.23, 0.22)}
	for i, height := range []float64{0.17, 0.26, 0.3, 0.26, 0.17} {
		tip := at(0.17*float64(i-2), -height)
		p.Disc(tip, 0.055, draw.Ink)
		outline = append(outline, tip)
		if i < 4 {
			outline = append(outline, at(0.13*(float64(i)-1.5), 0.04))
		}
	}
	p.Polygon(draw.Ink, outline...)
	p.Line(0.08, draw.Ink, at(-0.24, 0.31), at(0.24, 0.31))
}
