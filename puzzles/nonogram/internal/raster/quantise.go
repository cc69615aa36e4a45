package raster

import (
	"slices"

	"github.com/cluesat/cluesat/puzzlekit/draw"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/hue"
)

// quantise picks a palette: the picture's own colours if they are few enough.
// The background is the transparent part, if there is one.
func (c *census) quantise(o Options) (*inkTable, []draw.Color) {
	bins, own := c.opaque(), 1 // how many of the picture's colours go to the background
	if c.bins[transparent].weight > 0 {
		own = 0
	}
	var palette []draw.Color
	if len(bins) <= o.Colours+own && !slices.ContainsFunc(bins, c.isMixed) {
		for _, b := range bins {
			palette = append(palette, c.bins[b].colour())
		}
	} else {
		palette = c.cluster(bins, min(o.Colours, o.PhotoColours)+own)
	}
	if own == 0 {
		return c.table(bins, palette, 1), slices.Insert(palette, 0, draw.Paper)
	}
	background := c.background(c.table(bins, palette, 0), palette)
	palette[0], palette[background] = palette[background], palette[0]
	if len(palette) == 1 { // a blank picture still needs an ink not to use
		return new(inkTable), append(palette, draw.Ink)
	}
	return c.table(bins, palette, 0), palette
}

// isMixed reports whether a bin's mean shows that it holds several colours, as after smoothing or JPEG.
func (c *census) isMixed(b bin) bool {
	mean := &c.bins[b]
	return mean.red%mean.weight != 0 || mean.green%mean.weight != 0 || mean.blue%mean.weight != 0
}

// table gives each bin its nearest colour, counting from first.
func (c *census) table(bins []bin, palette []draw.Color, first int) *inkTable {
	inks := new(inkTable)
	for _, b := range bins {
		i, _ := nearest(palette, c.bins[b].colour())
		inks[b] = uint8(first + i)
	}
	return inks
}

func nearest(palette []draw.Color, colour draw.Color) (index, distance int) {
	distance = 3 << 16
	for i, other := range palette {
		if d := hue.Distance(colour, other); d < distance {
			index, distance = i, d
		}
	}
	return index, distance
}

// cluster finds up to so many main colours by k-means. Each starts from the bin
// that is the worst served so far, if that is different enough to tell apart.
func (c *census) cluster(bins []bin, most int) (palette []draw.Color) {
	const distinct, rounds = 48 * 48, 8
	for len(palette) < most {
		worst, loss := bin(0), 0
		for _, b := range bins {
			if _, d := nearest(palette, c.bins[b].colour()); d >= distinct && d*c.bins[b].weight > loss {
				worst, loss = b, d*c.bins[b].weight
			}
		}
		if loss == 0 {
			break
		}
		palette = append(palette, c.bins[worst].colour())
	}
	for range rounds {
		inks, groups := c.table(bins, palette, 0), make([]blend, len(palette))
		for _, b := range bins {
			groups[inks[b]].add(c.bins[b])
		}
		for i, group := range groups {
			if group.weight > 0 {
				palette[i] = group.colour()
			}
		}
	}
	return palette
}

// background returns the colour that the border has most of. White counts for more.
func (c *census) background(inks *inkTable, palette []draw.Color) int {
	const whiteWeight = 10
	votes := make([]int, len(palette))
	vote := func(x, y int) { votes[inks[c.pixels[y*c.size.X+x]]]++ }
	for x := range c.size.X {
		vote(x, 0)
		vote(x, c.size.Y-1)
	}
	for y := range c.size.Y {
		vote(0, y)
		vote(c.size.X-1, y)
	}
	for i, colour := range palette {
		if isWhite(colour) {
			votes[i] *= whiteWeight
		}
	}
	return slices.Index(votes, slices.Max(votes))
}
