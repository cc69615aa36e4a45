package nonogram

import (
	"cmp"
	"context"
	"strconv"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/sizes"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/hue"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/raster"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/setter"
)

const (
	usualSide    = 30
	usualColours = 4
)

// The flags of generate.
const (
	fromFlag      = "from"
	fairFlag      = "fair"
	colourFlag    = "colour"
	coloursFlag   = "colours"
	thresholdFlag = "threshold"
	invertFlag    = "invert"
	wholeFlag     = "whole"
)

var generateFlags = []cluesat.Flag{
	{Name: fromFlag, Value: "PICTURE", Usage: "give the clues of this PNG, JPEG, GIF or text drawing, and say whether line logic solves them"},
	{Name: fairFlag, Usage: "change as few cells of the picture as it takes for line logic to solve it"},
	{Name: colourFlag, Usage: "make a coloured puzzle, in the picture's own colours if it has few"},
	{Name: coloursFlag, Value: "N", Usage: "make a puzzle in at most N colours, besides the background"},
	{Name: thresholdFlag, Value: "PERCENT", Usage: "fill the picture's pixels that are darker than this (default: as suits the picture)"},
	{Name: invertFlag, Usage: "fill the light part of the picture, not the dark"},
	{Name: wholeFlag, Usage: "keep the picture's margins, and a cell for each pixel"},
}

func generate(ctx context.Context, r cluesat.Recipe) (Clues, error) {
	width, height, err := sizes.Board(r, usualSide, maxSide)
	if err != nil {
		return Clues{}, err
	}
	o, err := pictureOptions(r.Flags)
	if err != nil {
		return Clues{}, err
	}
	if _, given := r.Flags[fromFlag]; given {
		return fromPicture(ctx, r, o)
	}
	if o.Threshold > 0 || o.Invert || o.Whole {
		return Clues{}, cluesat.Usagef("--%s, --%s and --%s need a picture, from --%s", thresholdFlag, invertFlag, wholeFlag, fromFlag)
	}
	colours := max(o.PhotoColours, 1)
	p, err := setter.Picture(ctx, r.Rand, width, height, colours)
	if err != nil {
		return Clues{}, err
	}
	return cluesOf(width, p, sparePalette(colours)), nil
}

func pictureOptions(flags map[string]string) (o raster.Options, err error) {
	number := func(flag string, most int) int {
		text, given := flags[flag]
		n, syntaxErr := strconv.Atoi(text)
		if given && (syntaxErr != nil || n < 1 || n > most) {
			err = cmp.Or(err, cluesat.Usagef("--%s takes a whole number from 1 to %d", flag, most))
		}
		return n
	}
	o.Colours, o.Threshold = number(coloursFlag, maxColours), number(thresholdFlag, 100)
	o.PhotoColours, o.Invert, o.Whole = o.Colours, flags[invertFlag] == "true", flags[wholeFlag] == "true"
	if o.Colours == 0 && flags[colourFlag] == "true" {
		o.Colours, o.PhotoColours = maxColours, usualColours
	}
	if err == nil && o.Colours > 0 && (o.Threshold > 0 || o.Invert) {
		err = cluesat.Usagef("--%s and --%s are for black and white", thresholdFlag, invertFlag)
	}
	return o, err
}

func sparePalette(colours int) []Colour {
	palette := []Colour{blackAndWhite[0]}
	for n := range colours {
		palette = append(palette, Colour{RGB: hue.Spare(n)})
	}
	return palette
}
