package grid

import (
	"math"

	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// A Look draws a clue. It is given the clue's text, which is empty for a bare one.
type Look func(p Pen, c Clue, text string)

// plain draws a clue as its text.
func plain(p Pen, _ Clue, text string) { p.Write(text, 0.62, p.Ink) }

// Circled draws a clue's text in a circle.
func Circled(p Pen, _ Clue, text string) {
	p.circle(0.42, draw.Paper)
	p.Write(text, 0.52, draw.Ink)
}

// Block draws a clue's text in white on a black cell.
func Block(p Pen, _ Clue, text string) {
	p.Fill(draw.Ink)
	p.Write(text, 0.62, draw.Paper)
}

// cornered draws a clue's text small, at the top left of its cell.
func cornered(p Pen, _ Clue, text string) { p.Caption(text, 0.36) }

// Dot draws a clue as a disc with a rim.
func Dot(radius float64, fill draw.Color) Look {
	return func(p Pen, _ Clue, _ string) { p.circle(radius, fill) }
}

// Pointing draws a clue whose sign is one of the [Arrows], beside its number if it has one.
func Pointing(p Pen, c Clue, text string) {
	number, d := text[:len(text)-1], c.Direction()
	switch {
	case number == "":
		p.arrow(d, 0.7)
	case d.X == 0:
		p.Moved(0.3, 0).arrow(d, 0.66)
		p.Moved(-0.1, 0).Write(number, 0.56/math.Sqrt(float64(len(number))), p.Ink)
	default:
		p.Moved(0, -0.29).arrow(d, 0.66)
		p.Moved(0, 0.12).Write(number, 0.56, p.Ink)
	}
}

// Chevron draws a clue whose sign is one of the [Arrows] as an inequality, over the grid.
func Chevron(p Pen, c Clue, _ string) {
	d := c.Direction()
	p.Bar(d, 0.2, 0.5, draw.Paper)
	p.Line(0.05, p.Ink, p.toward(d, -0.1, -0.15), p.toward(d, 0.1, 0), p.toward(d, -0.1, 0.15))
}
