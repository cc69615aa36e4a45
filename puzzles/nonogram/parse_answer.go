package nonogram

import (
	"slices"
	"strings"

	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzlekit"
)

// The ways in which people write a cell.
const (
	filledMarks   = "#Xx1█"
	emptyMarks    = " .0_-"
	undecidedMark = '?'
)

func parseAnswer(s *puzzlekit.Scanner, c Clues) (Picture, error) {
	marks, err := parseMarks(s, c, false)
	p := make(Picture, len(marks))
	for cell, colour := range marks {
		p[cell] = uint8(colour)
	}
	return p, err
}

// parseMarks reads one line for each row. Editors drop the spaces at the end
// of a line and the blank lines at the end of a file, so what is missing is empty.
func parseMarks(s *puzzlekit.Scanner, c Clues, partly bool) (play.Marks, error) {
	width, height := len(c.Columns), len(c.Rows)
	// An empty line at the top is a row, unless the picture would then be too high.
	for {
		top, _ := s.PeekRaw(0)
		if below, _ := s.PeekRaw(height); top.Text != "" || below.Text == "" {
			break
		}
		s.NextRaw()
	}
	marks := make(play.Marks, c.cells())
	for y := range height {
		row, _ := s.NextRaw()
		x := 0
		for at, mark := range strings.TrimRight(row.Text, " \t") {
			colour, known := c.colourOf(mark)
			switch place := row.Slice(at, len(row.Text)); {
			case mark == undecidedMark && partly:
				colour = play.Undecided
			case !known && c.coloured():
				return nil, place.Errorf("%q is not a cell of this puzzle, which has %s", mark, describe(c))
			case !known:
				return nil, place.Errorf("%q is not a cell: write # for a filled one and a space for an empty one", mark)
			}
			if x == width {
				return nil, row.Slice(at, at).Errorf("row %d has more than %d cells", y+1, width)
			}
			marks[y*width+x] = colour
			x++
		}
	}
	if below, _ := s.PeekRaw(0); below.Trim().Text != "" {
		return nil, below.Errorf("the picture has more than %d rows", height)
	}
	return marks, nil
}

func (c Clues) colourOf(mark rune) (colour int, known bool) {
	switch {
	case strings.ContainsRune(emptyMarks, mark):
		return 0, true
	case !c.coloured():
		return 1, strings.ContainsRune(filledMarks, mark)
	}
	colour = slices.IndexFunc(c.Palette, func(colour Colour) bool { return rune(colour.Mark) == mark })
	return colour, colour > 0
}
