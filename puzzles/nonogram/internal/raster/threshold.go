package raster

import (
	"github.com/cluesat/cluesat/puzzlekit/draw"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/hue"
)

// An inkTable gives each bin its place in a palette.
type inkTable [transparent + 1]uint8

// A histogram counts the values from 0 to 255.
type histogram [256]int

const half = 128

// split returns the level midway between the two groups that the values fall
// into most clearly, which is Otsu's method. If all are alike, it is half.
func (h *histogram) split() int {
	var count, sum, lowCount, lowSum, best float64
	for value, n := range h {
		count, sum = count+float64(n), sum+float64(n*value)
	}
	level := half
	for value, n := range h {
		lowCount, lowSum = lowCount+float64(n), lowSum+float64(n*value)
		if n == 0 || lowCount == count {
			continue
		}
		low, high := lowSum/lowCount, (sum-lowSum)/(count-lowCount)
		if between := lowCount * (count - lowCount) * (high - low) * (high - low); between > best {
			best, level = between, int((low+high)/2)+1
		}
	}
	return level
}

// isWhite reports whether a colour would not show on paper.
func isWhite(colour draw.Color) bool { return hue.Distance(colour, draw.Paper) < 30*30 }

// blackAndWhite fills the pixels that are darker than a threshold in percent. With
// none, it fills a shape that stands on transparency, or else the darker part.
func (c *census) blackAndWhite(threshold int) *inkTable {
	const cutOut = 8 // a shape is on transparency if one pixel in so many is that
	var lightness histogram
	white, seeThrough := 0, c.bins[transparent].weight
	lightness[255] = seeThrough
	for _, b := range c.opaque() {
		blend := &c.bins[b]
		lightness[hue.Lightness(blend.colour())] += blend.weight
		if isWhite(blend.colour()) {
			white += blend.weight
		}
	}
	darkerThan := func(level int) func(draw.Color) bool {
		return func(colour draw.Color) bool { return hue.Lightness(colour) < level }
	}
	var filled func(draw.Color) bool
	switch opaque := len(c.pixels) - seeThrough; {
	case threshold > 0:
		filled = darkerThan((threshold*255 + 50) / 100)
	case seeThrough > 0 && 10*white > 9*opaque: // a white shape
		filled = func(draw.Color) bool { return true }
	case cutOut*seeThrough >= len(c.pixels):
		filled = func(colour draw.Color) bool { return !isWhite(colour) }
	default:
		filled = darkerThan(lightness.split())
	}
	inks := new(inkTable)
	for _, b := range c.opaque() {
		if filled(c.bins[b].colour()) {
			inks[b] = 1
		}
	}
	return inks
}
