package battleship

import (
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/puzzlekit"
)

// parseAnswer reads a board as format writes it, with or without spaces.
func parseAnswer(s *puzzlekit.Scanner, in Instance) (Placement, error) {
	p := emptyPlacement(in.Size)
	for row := range p {
		line, err := s.Line(fmt.Sprintf("row %d of the board", row+1))
		if err != nil {
			return nil, err
		}
		var marks []rune
		for field := range line.FieldsSeq() {
			marks = append(marks, []rune(field.Text)...)
		}
		if len(marks) != in.Size {
			return nil, line.Errorf("row %d has %d cells, but the board has %d", row+1, len(marks), in.Size)
		}
		for column, mark := range marks {
			cell := Cell{row, column}
			switch missed := slices.Contains(in.Misses, cell); {
			case mark == shipMark:
				p[row][column] = true
			case mark == waterMark && missed:
				return nil, line.Errorf("%v is a missed shot, and should be marked %c", cell, missMark)
			case mark == missMark && !missed:
				return nil, line.Errorf("%v is marked as a miss, but no shot fell there", cell)
			case mark != waterMark && mark != missMark:
				return nil, line.Errorf("%v is %q, but should be %c, %c or %c", cell, mark, waterMark, shipMark, missMark)
			}
		}
	}
	return p, nil
}
