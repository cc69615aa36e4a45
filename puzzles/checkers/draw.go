package checkers

import (
	"strconv"

	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// picture draws the path under the pieces, and numbers them in the order of capture.
func picture(b Board, c *Capture) *draw.Picture {
	const radius, rim = 0.38, 0.04
	p := draw.Chessboard(len(b), len(b))
	var path Capture
	if c != nil {
		path = *c
	}
	order, points := map[square]int{}, make([]draw.Point, len(path))
	for i, q := range path {
		points[i] = p.At(q)
		if i > 0 {
			order[between(path[i-1], q)] = i
		}
	}
	if len(path) > 0 {
		p.Line(0.12, draw.Alert, points...)
		p.Disc(points[0], radius+2*rim, draw.Alert)
		p.Disc(points[len(points)-1], radius/2, draw.Alert)
	}
	for q, piece := range b.squares() {
		if piece != Empty {
			p.Disc(p.At(q), radius, draw.Ink)
		}
		if piece == White {
			p.Disc(p.At(q), radius-rim, draw.Paper)
		}
		if order[q] > 0 {
			p.Text(p.At(q), strconv.Itoa(order[q]), draw.Style{Size: 0.34, Color: draw.Alert, Bold: true})
		}
	}
	return p.Picture
}
