// Package draw describes a picture once, and renders it as SVG, as PNG, or in a
// PDF booklet.
package draw

import (
	"fmt"
	"image/color"
)

// A Picture is shapes on white paper, later ones on top. Lengths are in units
// of about one board cell, with x to the right and y down from the top left.
// The renderers add a margin and choose the scale.
type Picture struct {
	Width, Height float64
	Title         string
	shapes        []shape
}

// MaxSide is the longest side of a picture that is rendered. A larger one keeps
// no shapes, so it costs little to describe.
const MaxSide = 1100

// Validate returns an error if the picture is too large to render.
func (p *Picture) Validate() error {
	if p.tooLarge() {
		return fmt.Errorf("the picture would be %.0f by %.0f cells, and the limit is %d a side", p.Width, p.Height, MaxSide)
	}
	return nil
}

func (p *Picture) tooLarge() bool { return max(p.Width, p.Height) > MaxSide }

func (p *Picture) add(s shape) {
	if !p.tooLarge() {
		p.shapes = append(p.shapes, s)
	}
}

// A Point is a place in a picture.
type Point struct{ X, Y float64 }

// An Area is an upright rectangle in a picture.
type Area struct{ X, Y, Width, Height float64 }

// Center returns the middle of the cell in that column and row.
func Center(column, row int) Point { return Point{float64(column) + 0.5, float64(row) + 0.5} }

// Color is an opaque colour, written 0xRRGGBB.
type Color uint32

// The palette that keeps all the puzzles' pictures alike.
const (
	Paper  Color = 0xffffff
	Ink    Color = 0x1f2933
	Faint  Color = 0xb8c0c8
	Shade  Color = 0xe9edf1
	Accent Color = 0x1c64c8
	Alert  Color = 0xd1402f
	Light  Color = 0xf0e2c4 // chessboard squares
	Dark   Color = 0xb9936c
)

// RGBA implements [color.Color].
func (c Color) RGBA() (r, g, b, a uint32) {
	return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xff}.RGBA()
}

// Blend returns the colour that lies the given part of the way from c to other.
func (c Color) Blend(other Color, part float64) Color {
	var blend Color
	for shift := 0; shift < 24; shift += 8 {
		from, to := float64(c>>shift&0xff), float64(other>>shift&0xff)
		blend |= Color(from+(to-from)*part+0.5) << shift
	}
	return blend
}

// A Style says how text is set.
type Style struct {
	Size  float64 // the font's height; 0.6 fills a cell well
	Color Color
	Bold  bool
}

type shape interface {
	writeSVG(*svgWriter)
	writePDF(*pdfPage)
	paint(*canvas)
}

type (
	rect struct {
		x, y, width, height float64
		fill                Color
	}
	disc struct {
		center Point
		radius float64
		fill   Color
	}
	polygon struct {
		corners []Point
		fill    Color
	}
	polyline struct {
		points []Point
		width  float64
		color  Color
	}
	label struct {
		center Point
		text   string
		Style
	}
)

// Rect fills a rectangle.
func (p *Picture) Rect(x, y, width, height float64, fill Color) {
	p.add(rect{x, y, width, height, fill})
}

// Disc fills a circle.
func (p *Picture) Disc(center Point, radius float64, fill Color) {
	p.add(disc{center, radius, fill})
}

// Polygon fills the area within the corners.
func (p *Picture) Polygon(fill Color, corners ...Point) {
	p.add(polygon{corners, fill})
}

// Line joins the points with straight strokes that have round ends.
func (p *Picture) Line(width float64, color Color, points ...Point) {
	p.add(polyline{points, width, color})
}

// Text sets one line of text around a centre.
func (p *Picture) Text(center Point, text string, style Style) {
	p.add(label{center, text, style})
}
