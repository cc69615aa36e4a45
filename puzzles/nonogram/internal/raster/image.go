package raster

import (
	"bytes"
	"context"
	"fmt"
	"image"
	paint "image/draw"
	_ "image/gif" // each format registers itself with package image
	_ "image/jpeg"
	_ "image/png"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzlekit/draw"
	"github.com/cluesat/cluesat/sat"
)

// maxPixels is the longest side of a picture.
const maxPixels = 8192

// A bin holds the colours that agree in the top five bits of each channel.
type bin = uint16

// transparent is the bin of the pixels that show the paper.
const transparent bin = 1 << 15

// A census has an image's pixels sorted into bins, after which only the bins need to be judged.
type census struct {
	size   image.Point
	pixels []bin
	bins   [transparent + 1]blend
}

// A blend is the mean of some colours.
type blend struct{ red, green, blue, weight int }

func (b *blend) add(other blend) {
	*b = blend{b.red + other.red, b.green + other.green, b.blue + other.blue, b.weight + other.weight}
}

func (b *blend) colour() draw.Color {
	return draw.Color(b.red/b.weight<<16 | b.green/b.weight<<8 | b.blue/b.weight)
}

func readImage(ctx context.Context, file []byte, o Options) (*Raster, error) {
	img, err := decode(ctx, file)
	if err != nil {
		return nil, err
	}
	c, err := takeCensus(ctx, img, half)
	if err == nil && c.bins[transparent].weight == len(c.pixels) {
		c, err = takeCensus(ctx, img, 1) // all of it is faint
	}
	if err != nil {
		return nil, err
	}
	r := &Raster{Width: c.size.X, Height: c.size.Y, Cells: make([]uint8, len(c.pixels)), Palette: []draw.Color{draw.Paper, draw.Ink}}
	var inks *inkTable
	if o.Colours > 0 {
		inks, r.Palette = c.quantise(o)
	} else {
		inks = c.blackAndWhite(o.Threshold)
	}
	for i, pixel := range c.pixels {
		r.Cells[i] = inks[pixel]
	}
	return r, nil
}

// decode looks at the size first, since a small file can claim a huge picture.
func decode(ctx context.Context, file []byte) (image.Image, error) {
	const bytesPerPixel = 12
	config, _, err := image.DecodeConfig(bytes.NewReader(file))
	switch need := config.Width * config.Height * bytesPerPixel; {
	case err != nil:
		return nil, err
	case max(config.Width, config.Height) > maxPixels:
		return nil, fmt.Errorf("the picture is %d by %d pixels, over the limit of %d a side", config.Width, config.Height, maxPixels)
	case need > budget.Ceiling(need):
		return nil, fmt.Errorf("%w: the picture would take about %d MiB", sat.ErrMemory, need>>20)
	}
	img, _, err := image.Decode(interruptible{ctx, bytes.NewReader(file)})
	return img, err
}

// interruptible is a file that ends with its context, which stops a decoder.
type interruptible struct {
	ctx  context.Context
	file *bytes.Reader
}

func (r interruptible) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.file.Read(p)
}

// takeCensus counts a pixel as transparent if it has less than some opacity.
func takeCensus(ctx context.Context, img image.Image, opacity int) (*census, error) {
	bounds := img.Bounds()
	c := &census{size: bounds.Size(), pixels: make([]bin, 0, bounds.Dx()*bounds.Dy())}
	row := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), 1))
	for y := bounds.Min.Y; y < bounds.Max.Y && ctx.Err() == nil; y++ {
		paint.Draw(row, row.Rect, img, image.Pt(bounds.Min.X, y), paint.Src)
		for p := row.Pix; len(p) >= 4; p = p[4:] {
			colour, alpha := blend{int(p[0]), int(p[1]), int(p[2]), 1}, int(p[3])
			if alpha < opacity {
				c.count(transparent, blend{255, 255, 255, 1})
				continue
			}
			if alpha < 255 {
				colour = blend{colour.red * 255 / alpha, colour.green * 255 / alpha, colour.blue * 255 / alpha, 1}
			}
			c.count(bin(colour.red>>3<<10|colour.green>>3<<5|colour.blue>>3), colour)
		}
	}
	return c, ctx.Err()
}

func (c *census) count(b bin, colour blend) {
	c.pixels = append(c.pixels, b)
	c.bins[b].add(colour)
}

// opaque lists the bins that have pixels, other than the transparent one.
func (c *census) opaque() (bins []bin) {
	for b := range transparent {
		if c.bins[b].weight > 0 {
			bins = append(bins, b)
		}
	}
	return bins
}
