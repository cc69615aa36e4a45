// Package raster turns a picture into the cells of a nonogram: it decides which
// pixels are ink, crops the margins, and finds the size of a cell.
package raster

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// A Raster is a picture in a few colours.
type Raster struct {
	Width, Height int
	Cells         []uint8      // row by row, each a place in the palette
	Palette       []draw.Color // with the background first
	Marks         []byte       // of the palette, where a text drawing has them
	Done          []string     // what was done to the picture, in a few words each

	whole bool
}

// Options say how to read a picture.
type Options struct {
	// Colours is the most besides the background. With 0 it is black and white.
	Colours int

	// PhotoColours, if lower, takes its place for a picture that has more than that.
	PhotoColours int

	// Threshold, if above 0, is the lightness in percent below which a pixel is filled.
	Threshold int

	Invert bool // swaps black and white
	Whole  bool // keeps the margins, and a cell for each pixel
}

// Read reads a PNG, JPEG or GIF file, or a text drawing.
func Read(ctx context.Context, file []byte, o Options) (r *Raster, err error) {
	_, _, err = image.DecodeConfig(bytes.NewReader(file))
	isText := errors.Is(err, image.ErrFormat)
	if isText {
		r, err = readText(file, o.Colours)
	} else {
		r, err = readImage(ctx, file, o)
	}
	if err != nil {
		return nil, err
	}
	if o.Invert {
		for i, ink := range r.Cells {
			r.Cells[i] = 1 - ink
		}
	}
	if !slices.ContainsFunc(r.Cells, isInk) {
		return nil, errors.New("no cell of this picture would be filled")
	}
	r.whole = o.Whole
	if !o.Whole {
		r.crop()
	}
	if !o.Whole && !isText {
		r.undoEnlarging()
	}
	return r, ctx.Err()
}

func isInk(colour uint8) bool { return colour != 0 }

func (r *Raster) row(y int) []uint8 { return r.Cells[y*r.Width:][:r.Width] }

func (r *Raster) did(format string, args ...any) {
	if what := fmt.Sprintf(format, args...); !slices.Contains(r.Done, what) {
		r.Done = append(r.Done, what)
	}
}

// crop cuts off the empty margins of a raster that has some ink.
func (r *Raster) crop() {
	var box image.Rectangle
	for y := range r.Height {
		row := r.row(y)
		if left := slices.IndexFunc(row, isInk); left >= 0 {
			box = box.Union(image.Rect(left, y, len(bytes.TrimRight(row, "\x00")), y+1))
		}
	}
	if box.Size() == image.Pt(r.Width, r.Height) {
		return
	}
	cells := r.Cells[:0]
	for y := box.Min.Y; y < box.Max.Y; y++ {
		cells = append(cells, r.row(y)[box.Min.X:box.Max.X]...)
	}
	r.Width, r.Height, r.Cells = box.Dx(), box.Dy(), cells
	r.did("cropped the margins")
}
