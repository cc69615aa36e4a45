package nonogram

import (
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

// The ways in which people write a cell.
const filledMarks, emptyMarks = "#Xx1█", " .0_-"

// parseAnswer reads one line for each row. Editors drop the spaces at the end
// of a line and the blank lines at the end of a file, so what is missing is empty.
func parseAnswer(s *puzzlekit.Scanner, c Clues) (Picture, error) {
	width, height := len(c.Columns), len(c.Rows)
	// An empty line at the top is a row, unless the picture would then be too high.
	for {
		top, _ := s.PeekRaw(0)
		if below, _ := s.PeekRaw(height); top.Text != "" || below.Text == "" {
			break
		}
		s.NextRaw()
	}
	p := make(Picture, c.cells())
	for y := range height {
		row, _ := s.NextRaw()
		x := 0
		for at, mark := range strings.TrimRight(row.Text, " \t") {
			filled := strings.ContainsRune(filledMarks, mark)
			switch place := row.Slice(at, len(row.Text)); {
			case !filled && !strings.ContainsRune(emptyMarks, mark):
				return nil, place.Errorf("%q is not a cell: write # for a filled one and a space for an empty one", mark)
			case x == width:
				return nil, place.Errorf("row %d has more than %d cells", y+1, width)
			}
			p[y*width+x] = filled
			x++
		}
	}
	if below, _ := s.PeekRaw(0); below.Trim().Text != "" {
		return nil, below.Errorf("the picture has more than %d rows", height)
	}
	return p, nil
}
