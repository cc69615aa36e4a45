package grid

import "github.com/cluesat/cluesat/puzzlekit/draw"

// Slate is the colour of a shaded cell. It is lighter than ink, so that walls and blocks show against it.
const Slate draw.Color = 0x4a5561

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

// circle draws a disc with a rim of ink.
func (p Pen) circle(radius float64, fill draw.Color) {
	p.Disc(p.At, radius, p.Ink)
	p.Disc(p.At, radius-0.04, fill)
}

// arrow draws an arrow through the middle.
func (p Pen) arrow(d Direction, length float64) {
	const head = 0.2
	p.Line(0.05, p.Ink, p.toward(d, -length/2, 0), p.toward(d, length/2-head, 0))
	p.Polygon(p.Ink, p.toward(d, length/2, 0), p.toward(d, length/2-head, head/2), p.toward(d, length/2-head, -head/2))
}

// Bar fills a rectangle around the middle, whose length lies in a direction.
func (p Pen) Bar(d Direction, length, width float64, color draw.Color) {
	if d.X == 0 {
		length, width = width, length
	}
	p.Rect(p.At.X-length/2, p.At.Y-width/2, length, width, color)
}
