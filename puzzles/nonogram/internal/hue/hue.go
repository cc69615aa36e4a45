// Package hue reads, names and compares colours.
package hue

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// named holds the common colours. The first few are easy to tell apart.
var named = [...]struct {
	name string
	rgb  draw.Color
}{
	{"black", 0x000000}, {"red", 0xe02020}, {"blue", 0x2040e0}, {"green", 0x20a830}, {"yellow", 0xffe020},
	{"orange", 0xff9010}, {"purple", 0x8020a0}, {"cyan", 0x20d8e8}, {"pink", 0xffb0c8}, {"brown", 0x8b4a1c},
	{"grey", 0x808080}, {"magenta", 0xf020e0}, {"lime", 0x80f020}, {"navy", 0x101070}, {"teal", 0x008080},
	{"olive", 0x808000}, {"maroon", 0x780010}, {"beige", 0xecd8a8}, {"violet", 0xb888f0}, {"silver", 0xc4c4c4},
	{"sky blue", 0x88c4f0}, {"dark green", 0x085818}, {"white", 0xffffff},
}

// Parse reads a common name, or three or six hex digits with or without a #.
func Parse(text string) (draw.Color, bool) {
	text = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(text)), "gray", "grey")
	for _, colour := range named {
		if text == colour.name || text == strings.ReplaceAll(colour.name, " ", "") {
			return colour.rgb, true
		}
	}
	text = strings.TrimPrefix(text, "#")
	if len(text) == 3 {
		text = string([]byte{text[0], text[0], text[1], text[1], text[2], text[2]})
	}
	rgb, err := strconv.ParseUint(text, 16, 24)
	return draw.Color(rgb), err == nil && len(text) == 6
}

// Name returns the name of the nearest common colour.
func Name(rgb draw.Color) string {
	name, least := "", math.MaxInt
	for _, colour := range named {
		if d := Distance(rgb, colour.rgb); d < least {
			name, least = colour.name, d
		}
	}
	return name
}

// Initial returns the letter for a colour: that of its name, or k for black, as in print.
func Initial(rgb draw.Color) string {
	if name := Name(rgb); name != "black" {
		return name[:1]
	}
	return "k"
}

// Choose returns the colour that text gives to Parse. Failing that, it returns one
// that is not taken, and whose initial is the text if it can.
func Choose(text string, taken []draw.Color) draw.Color {
	if rgb, ok := Parse(text); ok {
		return rgb
	}
	for _, colour := range named {
		if strings.EqualFold(Initial(colour.rgb), text) && !slices.Contains(taken, colour.rgb) {
			return colour.rgb
		}
	}
	n := 0
	for slices.Contains(taken, Spare(n)) {
		n++
	}
	return Spare(n)
}

// Spare returns the n-th of a series of different colours, from 0.
func Spare(n int) draw.Color {
	const choices = len(named) - 1 // not white
	round := float64(n / choices)
	return named[n%choices].rgb.Blend(draw.Paper, round/(round+1.5))
}

// Channels returns the red, green and blue of a colour, each up to 255.
func Channels(rgb draw.Color) [3]int {
	return [3]int{int(rgb >> 16), int(rgb >> 8 & 0xff), int(rgb & 0xff)}
}

// Distance returns the square of the distance between two colours.
func Distance(a, b draw.Color) int {
	red, green, blue := int(a>>16)-int(b>>16), int(a>>8&0xff)-int(b>>8&0xff), int(a&0xff)-int(b&0xff)
	return red*red + green*green + blue*blue
}

// Lightness returns how light a colour looks, from 0 to 255.
func Lightness(rgb draw.Color) int {
	return int(299*(rgb>>16)+587*(rgb>>8&0xff)+114*(rgb&0xff)) / 1000
}

// Against returns the colour in which text shows best on another.
func Against(rgb draw.Color) draw.Color {
	if Lightness(rgb) < 140 {
		return draw.Paper
	}
	return draw.Ink
}
