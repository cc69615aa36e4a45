package draw

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"math"
)

// A tint is a colour that lets what lies under it show through.
type tint rect

const tintOpacity = 0.3

// Highlight tints and frames an area, over what is drawn there.
func (p *Picture) Highlight(a Area, c Color) {
	const weight = 0.06
	p.add(tint{a.X, a.Y, a.Width, a.Height, c})
	left, top, right, bottom := a.X+weight, a.Y+weight, a.X+a.Width-weight, a.Y+a.Height-weight
	p.Line(weight, c, Point{left, top}, Point{right, top}, Point{right, bottom}, Point{left, bottom}, Point{left, top})
}

func (t tint) writeSVG(w *svgWriter) {
	w.printf(`<g opacity="%g">`, tintOpacity)
	rect(t).writeSVG(w)
	w.printf("</g>")
}

func (t tint) paint(c *canvas) {
	area := image.Rectangle{Min: c.pixel(Point{t.x, t.y}), Max: c.pixel(Point{t.x + t.width, t.y + t.height})}
	mask := image.NewUniform(color.Alpha16{A: uint16(math.Round(tintOpacity * math.MaxUint16))})
	imagedraw.DrawMask(c.RGBA, area, image.NewUniform(t.fill), image.Point{}, mask, image.Point{}, imagedraw.Over)
}

// On paper the frame is enough.
func (tint) writePDF(*pdfPage) {}
