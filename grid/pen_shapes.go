package grid

import (
	"math"

	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// Star draws a star with five points.
func (p Pen) Star() {
	var corners [10]draw.Point
	for i := range corners {
		radius := []float64{0.42, 0.17}[i%2]
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		corners[i] = p.Off(radius*sin, 0.03-radius*cos)
	}
	p.Polygon(draw.Accent, corners[:]...)
}

// Bar fills a rectangle around the middle, whose length lies in a direction.
func (p Pen) Bar(d Direction, length, width float64, color draw.Color) {
	if d.X == 0 {
		length, width = width, length
	}
	p.Rect(p.At.X-length/2, p.At.Y-width/2, length, width, color)
}

// Chevron draws a clue whose sign is one of the [Arrows] as an inequality, over the grid.
func Chevron(p Pen, c Clue, _ string) {
	d := c.Direction()
	p.Bar(d, 0.2, 0.5, draw.Paper)
	p.Line(0.05, p.Ink, p.toward(d, -0.1, -0.15), p.toward(d, 0.1, 0), p.toward(d, -0.1, 0.15))
}
