package nonogram

import (
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

// check returns the first line whose runs are not those of its clue.
func check(c Clues, p Picture) error {
	if len(p) != c.cells() {
		return fmt.Errorf("the picture has %d cells, not %d rows of %d", len(p), len(c.Rows), len(c.Columns))
	}
	if highest := int(slices.Max(p)); highest > c.colours() {
		return fmt.Errorf("the picture has colour %d, but the puzzle has only %d", highest, c.colours())
	}
	lengths, colours := make([]int, 0, maxSide), make([]uint8, 0, maxSide)
	for _, l := range c.all() {
		lengths, colours = lengths[:0], colours[:0]
		var previous uint8
		for i := range l.length {
			colour := p[l.cell(i)]
			if colour != 0 && colour != previous {
				lengths, colours = append(lengths, 0), append(colours, colour)
			}
			previous = colour
			if colour != 0 {
				lengths[len(lengths)-1]++
			}
		}
		if !slices.Equal(lengths, l.Lengths) || c.coloured() && !slices.Equal(colours, l.Colours) {
			found := line.Clue{Lengths: slices.Clone(lengths), Colours: slices.Clone(colours)}
			return fmt.Errorf("%s has the runs %s, but its clue is %s", l.name(), spellRuns(found, c.Palette, " "), spellRuns(l.Clue, c.Palette, " "))
		}
	}
	return nil
}

// overlong returns the first clue that does not fit in its line.
func overlong(c Clues) (clue, bool) {
	for _, l := range c.all() {
		if l.slack() < 0 {
			return l, true
		}
	}
	return clue{}, false
}

// cause names a reason for having no solution that shows in the clues alone.
func cause(c Clues) string {
	inRows, inColumns := c.totals()
	hint := ""
	if inRows != inColumns && c.withSizesSwapped().balanced() {
		hint = " (are the two sizes the wrong way round? The number of rows comes first, except in a .nin file)"
	}
	if l, found := overlong(c); found {
		return fmt.Sprintf("the clue of %s is too long: it needs %d cells, and there are %d%s", l.name(), l.length-l.slack(), l.length, hint)
	}
	for colour := range inRows {
		if inRows[colour] == inColumns[colour] {
			continue
		}
		what := "cells"
		if c.coloured() {
			what += " with " + c.words(uint8(colour))
		}
		return fmt.Sprintf("the totals differ: the rows fill %d %s, and the columns %d%s", inRows[colour], what, inColumns[colour], hint)
	}
	return ""
}

// withSizesSwapped divides the same clues between rows and columns the other way.
func (c Clues) withSizesSwapped() Clues {
	height, lengths, colours := len(c.Columns), slices.Concat(c.Rows, c.Columns), slices.Concat(c.RowColours, c.ColumnColours)
	c.Rows, c.Columns = lengths[:height], lengths[height:]
	if c.coloured() {
		c.RowColours, c.ColumnColours = colours[:height], colours[height:]
	}
	return c
}
