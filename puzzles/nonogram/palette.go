package nonogram

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit/draw"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/hue"
)

// A Colour is one entry of a palette.
type Colour struct {
	Mark byte // what stands for it in text; a space for the background
	RGB  draw.Color
}

// letters are the marks of colours that come without one.
const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

var blackAndWhite = []Colour{{' ', draw.Paper}, {'#', draw.Ink}}

func (c Clues) coloured() bool { return len(c.Palette) > 0 }

func (c Clues) palette() []Colour {
	if c.coloured() {
		return c.Palette
	}
	return blackAndWhite
}

// colours returns how many there are besides the background.
func (c Clues) colours() int { return len(c.palette()) - 1 }

// words returns what follows "this cell is".
func (c Clues) words(colour uint8) string {
	switch {
	case colour == 0:
		return "empty"
	case !c.coloured():
		return "filled"
	}
	return fmt.Sprintf("%s (%c)", hue.Name(c.Palette[colour].RGB), c.Palette[colour].Mark)
}

// withDistinctMarks gives a letter to each colour whose mark is taken, or would be
// misread in a clue or an answer: the first of its name, if that is free.
func withDistinctMarks(palette []Colour) []Colour {
	taken := []byte(emptyMarks + string(undecidedMark) + `,;"123456789`)
	free := func(mark byte) bool { return ' ' < mark && mark <= '~' && !slices.Contains(taken, mark) }
	var unmarked []*Colour
	for i := 1; i < len(palette); i++ {
		if free(palette[i].Mark) {
			taken = append(taken, palette[i].Mark)
		} else {
			unmarked = append(unmarked, &palette[i])
		}
	}
	for _, colour := range unmarked {
		choices := []byte(hue.Initial(colour.RGB) + letters)
		if i := slices.IndexFunc(choices, free); i >= 0 {
			colour.Mark, taken = choices[i], append(taken, choices[i])
		}
	}
	palette[0].Mark = ' '
	return palette
}

// lettered returns the palette with letters for marks, as the clues in files need.
func (c Clues) lettered() []Colour {
	palette := slices.Clone(c.palette())
	for i, colour := range palette {
		if strings.IndexByte(letters, colour.Mark) < 0 {
			palette[i].Mark = 0
		}
	}
	return withDistinctMarks(palette)
}
