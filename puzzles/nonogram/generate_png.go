package nonogram

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"

	"github.com/cluesat/cluesat"
)

// maxPixels is the longest side of a PNG that is scaled down to a puzzle.
const maxPixels = 4096

// cluesOfPNG returns the clues of a PNG file. Each pixel is a cell, unless a
// width and a height are given, which the picture is then shrunk to fit.
func cluesOfPNG(ctx context.Context, path string, width, height int) (Clues, error) {
	file, err := os.Open(path)
	if err != nil {
		return Clues{}, cluesat.Usagef("%w", err)
	}
	defer func() { _ = file.Close() }()
	img, err := decodePNG(file, width > 0)
	if err != nil {
		return Clues{}, cluesat.Usagef("%s: %w", path, err)
	}
	cells := img.Bounds().Size()
	if width > 0 {
		cells = shrink(cells, image.Pt(width, height))
	}
	p, err := darkCells(ctx, img, cells)
	if err != nil {
		return Clues{}, err
	}
	return cluesOf(cells.X, p), nil
}

// decodePNG looks at the size first, since a small file can claim a huge picture.
func decodePNG(r io.Reader, scaled bool) (image.Image, error) {
	var header bytes.Buffer
	config, err := png.DecodeConfig(io.TeeReader(r, &header))
	switch side := max(config.Width, config.Height); {
	case err != nil:
		return nil, err
	case side > maxPixels:
		return nil, fmt.Errorf("the picture is %d by %d pixels, over the limit of %d a side", config.Width, config.Height, maxPixels)
	case side > MaxSide && !scaled:
		return nil, fmt.Errorf("the picture is %d by %d pixels, over the limit of %d cells a side; --size shrinks it", config.Width, config.Height, MaxSide)
	}
	return png.Decode(io.MultiReader(&header, r))
}

// shrink returns the largest size within the frame that has the picture's
// proportions and is no larger than it.
func shrink(picture, frame image.Point) image.Point {
	scale := min(1, float64(frame.X)/float64(picture.X), float64(frame.Y)/float64(picture.Y))
	scaled := func(side int) int { return max(1, int(float64(side)*scale+0.5)) }
	return image.Pt(scaled(picture.X), scaled(picture.Y))
}

// darkCells fills each cell whose pixels, laid on white paper, are darker than mid-grey on average.
func darkCells(ctx context.Context, img image.Image, cells image.Point) (Picture, error) {
	const white = 0xffff
	pixels := img.Bounds().Size()
	darkness := make([]int64, cells.X*cells.Y)
	for y := range pixels.Y {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		row := darkness[y*cells.Y/pixels.Y*cells.X:]
		for x := range pixels.X {
			pixel := img.At(x, y)
			_, _, _, opacity := pixel.RGBA()
			light, _, _, _ := color.Gray16Model.Convert(pixel).RGBA()
			row[x*cells.X/pixels.X] += int64(opacity) - int64(light) - white/2
		}
	}
	p := make(Picture, len(darkness))
	for cell, sum := range darkness {
		p[cell] = sum > 0
	}
	return p, nil
}
