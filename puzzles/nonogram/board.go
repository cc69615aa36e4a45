package nonogram

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// board has a spot for each cell, whose mark is the number of its colour.
func board(c Clues) *play.Board {
	s := newSheet(c)
	values := make([]play.Value, c.colours()+1)
	for i := range values {
		colour := (i + 1) % len(values) // a click fills a cell before it empties it
		values[i] = play.Value{Number: colour, Words: c.words(uint8(colour))}
	}
	spots := make([]play.Spot, c.cells())
	for cell := range spots {
		spots[cell] = play.Spot{Name: c.cellName(cell), Area: s.cellArea(cell), Values: values, Output: filledName, Index: cell}
	}
	return &play.Board{
		Spots:  spots,
		Solved: func(answer any) play.Marks { return marksOf(answer.(Picture)) },
		Read:   func(scanner *puzzlekit.Scanner) (play.Marks, error) { return parseMarks(scanner, c, true) },
		Text:   func(marks play.Marks) string { return formatMarks(c, marks) },
		Draw:   s.draw,
		Layout: func(marks play.Marks) play.Layout { return play.Layout{Cells: play.Cells(marks, len(c.Columns))} },
		Where:  s.where,
		Link:   c.link,
		Step:   newTutor(s).step,
		Grade:  s.grade,
	}
}

func (c Clues) cellName(cell int) string {
	return fmt.Sprintf("r%dc%d", cell/len(c.Columns)+1, cell%len(c.Columns)+1)
}

func marksOf(p Picture) play.Marks {
	marks := make(play.Marks, len(p))
	for cell, colour := range p {
		marks[cell] = int(colour)
	}
	return marks
}

// where returns the area of the clue with a heading.
func (s sheet) where(heading string) []draw.Area {
	for _, l := range s.all() {
		if strings.HasPrefix(heading, l.name()+":") {
			return []draw.Area{s.clueArea(l)}
		}
	}
	return nil
}

// formatMarks writes a dot for an empty cell, which shows better than a space among the undecided.
func formatMarks(c Clues, marks play.Marks) string {
	var text []byte
	for row := range slices.Chunk(marks, len(c.Columns)) {
		for _, mark := range row {
			switch mark {
			case play.Undecided:
				text = append(text, undecidedMark)
			case 0:
				text = append(text, '.')
			default:
				text = append(text, c.palette()[mark].Mark)
			}
		}
		text = append(text, '\n')
	}
	return string(text[:len(text)-1])
}
