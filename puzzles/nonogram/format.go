package nonogram

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/puzzles/nonogram/internal/hue"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

// spellRuns writes a clue, with the mark of each run's colour if there is a palette.
func spellRuns(l line.Clue, palette []Colour, separator string) string {
	if len(l.Lengths) == 0 {
		return "0"
	}
	var text []byte
	for j, length := range l.Lengths {
		if j > 0 {
			text = append(text, separator...)
		}
		text = strconv.AppendInt(text, int64(length), 10)
		if len(palette) > 0 {
			text = append(text, palette[l.Colour(j)].Mark)
		}
	}
	return string(text)
}

// quote returns clue number i as it was typed, if it was.
func (c Clues) quote(i int) string {
	if len(c.typed) == len(c.Rows)+len(c.Columns) && c.typed[i] != "" {
		return c.typed[i]
	}
	return spellRuns(c.line(i).Clue, c.Palette, " ")
}

// heading names clue number i, and quotes it.
func (c Clues) heading(i int) string { return c.line(i).name() + ": " + c.quote(i) }

func format(c Clues, p Picture) string {
	text, palette := make([]byte, 0, len(p)+len(c.Rows)), c.palette()
	for row := range slices.Chunk(p, len(c.Columns)) {
		for _, colour := range row {
			text = append(text, palette[colour].Mark)
		}
		text = append(text, '\n')
	}
	return string(text[:len(text)-1])
}

// paint is format with each mark on its own colour, for a terminal.
func paint(c Clues, p Picture) string {
	if !c.coloured() {
		return format(c, p)
	}
	var text strings.Builder
	for row := range slices.Chunk(p, len(c.Columns)) {
		for x, number := range row {
			colour := c.Palette[number]
			if x == 0 || number != row[x-1] {
				ground, faint := hue.Channels(colour.RGB), hue.Channels(colour.RGB.Blend(hue.Against(colour.RGB), 0.2))
				fmt.Fprintf(&text, "\x1b[48;2;%d;%d;%d;38;2;%d;%d;%dm", ground[0], ground[1], ground[2], faint[0], faint[1], faint[2])
			}
			text.WriteByte(colour.Mark)
		}
		text.WriteString("\x1b[0m\n")
	}
	return strings.TrimSuffix(text.String(), "\n")
}

// describe gives the size, and the key to the colours.
func describe(c Clues) string {
	text := fmt.Sprintf("%d rows and %d columns", len(c.Rows), len(c.Columns))
	for colour := 1; colour < len(c.Palette); colour++ {
		text += ", " + c.words(uint8(colour))
	}
	return text
}

// fact words the value of a cell as a clue that a setter could give away.
func fact(c Clues, _ string, cell, colour int) string {
	width := len(c.Columns)
	return fmt.Sprintf("row %d, column %d is %s", cell/width+1, cell%width+1, c.words(uint8(colour)))
}
