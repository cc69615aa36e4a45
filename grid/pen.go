package grid

import (
	"math"
	"strconv"

	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// shading is lighter than ink, so that walls and blocks show against it.
const shading draw.Color = 0x4a5561

// A Pen draws in one place of a picture.
type Pen struct {
	*draw.Picture
	At  draw.Point // the middle of the place
	Ink draw.Color // a colour that shows against what is there
}

// Off returns the point at some distance from the middle, in cells.
func (p Pen) Off(x, y float64) draw.Point { return draw.Point{X: p.At.X + x, Y: p.At.Y + y} }

// toward is Off for distances that are measured in a direction and across it.
func (p Pen) toward(d Direction, forward, aside float64) draw.Point {
	return p.Off(forward*float64(d.X)-aside*float64(d.Y), forward*float64(d.Y)+aside*float64(d.X))
}

// Moved returns the pen at some distance from the middle.
func (p Pen) Moved(x, y float64) Pen { return Pen{p.Picture, p.Off(x, y), p.Ink} }

// Fill colours the cell.
func (p Pen) Fill(color draw.Color) { p.Rect(p.At.X-0.5, p.At.Y-0.5, 1, 1, color) }

// Write sets text in the middle, smaller than size if it is long.
func (p Pen) Write(text string, size float64, color draw.Color) {
	p.Text(p.At, text, draw.Style{Size: min(size, 1.4/float64(len([]rune(text)))), Color: color})
}

// Caption sets text at the top left of the cell.
func (p Pen) Caption(text string, size float64) {
	length := float64(len([]rune(text)))
	size = min(size, 1.4/length)
	p.Moved(-0.41+0.28*size*length, -0.43+size/2).Write(text, size, p.Ink)
}

// Circle draws a disc with a rim of ink.
func (p Pen) Circle(radius float64, fill draw.Color) {
	p.Disc(p.At, radius, p.Ink)
	p.Disc(p.At, radius-0.04, fill)
}

// Arrow draws an arrow through the middle.
func (p Pen) Arrow(d Direction, length float64) {
	const head = 0.2
	p.Line(0.05, p.Ink, p.toward(d, -length/2, 0), p.toward(d, length/2-head, 0))
	p.Polygon(p.Ink, p.toward(d, length/2, 0), p.toward(d, length/2-head, head/2), p.toward(d, length/2-head, -head/2))
}

// A Look draws a clue. It is given the clue's text, which is empty for a bare one.
type Look func(p Pen, c Clue, text string)

// Plain draws a clue as its text.
func Plain(p Pen, _ Clue, text string) { p.Write(text, 0.62, p.Ink) }

// Circled draws a clue's text in a circle.
func Circled(p Pen, _ Clue, text string) {
	p.Circle(0.42, draw.Paper)
	p.Write(text, 0.52, draw.Ink)
}

// Block draws a clue's text in white on a black cell.
func Block(p Pen, _ Clue, text string) {
	p.Fill(draw.Ink)
	p.Write(text, 0.62, draw.Paper)
}

// Cornered draws a clue's text small, at the top left of its cell.
func Cornered(p Pen, _ Clue, text string) { p.Caption(text, 0.36) }

// Split draws a clue's two numbers in white, below and above the diagonal of a dark cell.
func Split(p Pen, c Clue, text string) {
	p.Rect(p.At.X-0.485, p.At.Y-0.485, 0.97, 0.97, shading)
	if text != "" {
		p.Line(thin, draw.Paper, p.Off(-0.48, -0.48), p.Off(0.48, 0.48))
	}
	for i, aside := range []float64{-0.21, 0.21} {
		if c.Numbers[i] != Unknown {
			p.Moved(aside, -aside).Write(strconv.Itoa(c.Numbers[i]), 0.36, draw.Paper)
		}
	}
}

// Clustered draws each of a clue's digits, smaller the more there are.
func Clustered(p Pen, _ Clue, text string) {
	count := float64(len(text))
	radius, size := min(count-1, 1)*(0.16+0.03*count), max(0.62-0.17*(count-1), 0.38)
	for i, digit := range text {
		sin, cos := math.Sincos(2*math.Pi*float64(i)/count - 3*math.Pi/4)
		p.Moved(radius*cos, radius*sin).Write(string(digit), size, p.Ink)
	}
}

// Dot draws a clue as a disc with a rim.
func Dot(radius float64, fill draw.Color) Look {
	return func(p Pen, _ Clue, _ string) { p.Circle(radius, fill) }
}

// Pointing draws a clue whose sign is one of the [Arrows], beside its number if it has one.
func Pointing(p Pen, c Clue, text string) {
	number, d := text[:len(text)-1], c.Direction()
	switch {
	case number == "":
		p.Arrow(d, 0.7)
	case d.X == 0:
		p.Moved(0.3, 0).Arrow(d, 0.66)
		p.Moved(-0.1, 0).Write(number, 0.56/math.Sqrt(float64(len(number))), p.Ink)
	default:
		p.Moved(0, -0.29).Arrow(d, 0.66)
		p.Moved(0, 0.12).Write(number, 0.56, p.Ink)
	}
}
