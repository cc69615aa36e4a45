package draw

import (
	"bytes"
	"fmt"
	"math"
)

// A pdfPage is a content stream, in millimetres from the top left.
type pdfPage struct {
	bytes.Buffer
	fonts *typefaces
}

func (p *pdfPage) printf(format string, args ...any) { fmt.Fprintf(&p.Buffer, format+"\n", args...) }

// place draws a picture with its top left at corner, and cells of the given side.
func (p *pdfPage) place(picture *Picture, corner Point, cell float64) {
	p.printf("q %.4[1]f 0 0 %.4[1]f %.3[2]f %.3[3]f cm", cell, corner.X, corner.Y)
	for _, s := range picture.shapes {
		s.writePDF(p)
	}
	p.printf("Q")
}

// write sets a line of text that starts at a point on its baseline.
func (p *pdfPage) write(start Point, text string, style Style) {
	p.printf("BT %s rg %.3[2]f 0 0 -%.3[2]f %.3[3]f %.3[4]f Tm %[5]s ET",
		pdfColor(style.Color), style.Size, start.X, start.Y, p.fonts.show(text, style.Bold))
}

func (p *pdfPage) width(text string, style Style) float64 {
	return style.Size * p.fonts.width(text, style.Bold)
}

func (p *pdfPage) path(points []Point) {
	operator := "m"
	for _, point := range points {
		p.printf("%.3f %.3f %s", point.X, point.Y, operator)
		operator = "l"
	}
}

func pdfColor(c Color) string {
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("%.3f %.3f %.3f", float64(r)/math.MaxUint16, float64(g)/math.MaxUint16, float64(b)/math.MaxUint16)
}

func (r rect) writePDF(p *pdfPage) {
	p.printf("%s rg %.3f %.3f %.3f %.3f re f", pdfColor(r.fill), r.x, r.y, r.width, r.height)
}

func (d disc) writePDF(p *pdfPage) {
	polyline{[]Point{d.center, d.center}, 2 * d.radius, d.fill}.writePDF(p)
}

func (g polygon) writePDF(p *pdfPage) {
	p.printf("%s rg", pdfColor(g.fill))
	p.path(g.corners)
	p.printf("f")
}

func (l polyline) writePDF(p *pdfPage) {
	p.printf("%s RG %.3f w", pdfColor(l.color), l.width)
	p.path(l.points)
	p.printf("S")
}

func (l label) writePDF(p *pdfPage) {
	p.write(Point{l.center.X - p.width(l.text, l.Style)/2, l.center.Y + l.Size*baselineDrop}, l.text, l.Style)
}
