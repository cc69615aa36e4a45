package draw

import (
	"bufio"
	"fmt"
	"html"
	"io"
	"strings"
	"unicode"
)

const (
	margin = 0.4

	// baselineDrop centres digits and capitals, as a part of the font's height.
	baselineDrop = 0.35
)

// scale returns the pixels to a unit: generous for a small picture, and just
// enough to tell cells apart in a large one.
func (p *Picture) scale() float64 {
	const finest, coarsest, longestSide = 64, 4, 4000
	return float64(min(max(int(longestSide/(max(p.Width, p.Height)+2*margin)), coarsest), finest))
}

// WriteSVG writes the picture as an SVG document.
func (p *Picture) WriteSVG(w io.Writer) error {
	if err := p.Validate(); err != nil {
		return err
	}
	svg := &svgWriter{bufio.NewWriter(w)}
	width, height := p.Width+2*margin, p.Height+2*margin
	zoom := min(p.scale(), 48, max(1000/max(width, height), 16))
	svg.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="%g %g %.7g %.7g"`+
		` font-family="Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">`,
		width*zoom, height*zoom, -margin*svgUnit, -margin*svgUnit, width*svgUnit, height*svgUnit)
	if p.Title != "" {
		svg.printf("<title>%s</title>", escape(p.Title))
	}
	rect{-margin, -margin, width, height, Paper}.writeSVG(svg)
	for _, s := range p.shapes {
		s.writeSVG(svg)
	}
	svg.printf("</svg>")
	return svg.Flush()
}

// svgUnit magnifies all lengths, since some viewers set tiny fonts badly.
const svgUnit = 100

type svgWriter struct{ *bufio.Writer }

// printf writes one line. An error comes out of Flush.
func (w *svgWriter) printf(format string, args ...any) {
	_, _ = fmt.Fprintf(w, format+"\n", args...)
}

func escape(text string) string { return html.EscapeString(graphic(text)) }

// graphic puts a space for each control character.
func graphic(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return ' '
	}, text)
}

func svgPoints(points []Point) string {
	var text []byte
	for _, p := range points {
		text = fmt.Appendf(text, "%.7g,%.7g ", p.X*svgUnit, p.Y*svgUnit)
	}
	return strings.TrimSpace(string(text))
}

func (r rect) writeSVG(w *svgWriter) {
	w.printf(`<rect x="%.7g" y="%.7g" width="%.7g" height="%.7g" fill="#%06x"/>`,
		r.x*svgUnit, r.y*svgUnit, r.width*svgUnit, r.height*svgUnit, r.fill)
}

func (d disc) writeSVG(w *svgWriter) {
	w.printf(`<circle cx="%.7g" cy="%.7g" r="%.7g" fill="#%06x"/>`,
		d.center.X*svgUnit, d.center.Y*svgUnit, d.radius*svgUnit, d.fill)
}

func (p polygon) writeSVG(w *svgWriter) {
	w.printf(`<polygon points="%s" fill="#%06x"/>`, svgPoints(p.corners), p.fill)
}

func (p polyline) writeSVG(w *svgWriter) {
	w.printf(`<polyline points="%s" fill="none" stroke="#%06x" stroke-width="%.7g"/>`,
		svgPoints(p.points), p.color, p.width*svgUnit)
}

func (l label) writeSVG(w *svgWriter) {
	weight := ""
	if l.Bold {
		weight = ` font-weight="bold"`
	}
	w.printf(`<text x="%.7g" y="%.7g" font-size="%.7g" fill="#%06x"%s>%s</text>`,
		l.center.X*svgUnit, (l.center.Y+l.Size*baselineDrop)*svgUnit, l.Size*svgUnit, l.Color, weight, escape(l.text))
}
