package battleship

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

// parseAnswer reads a placement as format writes it, with or without spaces.
func parseAnswer(s *puzzlekit.Scanner, in Instance) (Placement, error) {
	marks, err := parseBoard(s, in, string([]rune{waterMark, shipMark}))
	if err != nil {
		return nil, err
	}
	chart := make([]bool, len(marks))
	for i, mark := range marks {
		chart[i] = mark == shipMark
	}
	if !in.Touching || !slices.Contains(chart, true) {
		return ShipsIn(inRows(chart, in.Size)), nil
	}
	line, err := s.Line("the list of the ships, such as A1-A3 C2,")
	if err != nil {
		return nil, err
	}
	p, err := in.parseShips(line)
	for i := 0; i < len(chart) && err == nil; i++ {
		if p.Holds(in.cell(i)) != chart[i] {
			err = line.Errorf("the board and the list of ships differ at %v", in.cell(i))
		}
	}
	return p, err
}

func (in Instance) parseShips(line puzzlekit.Span) (p Placement, err error) {
	for _, field := range line.Fields(in.area() + 1) {
		ship, err := in.parseStretch(field)
		if err != nil {
			return nil, err
		}
		p = append(p, ship)
	}
	return p, nil
}

// parseBoard returns the mark of each cell, which is one of those allowed or a miss.
func parseBoard(s *puzzlekit.Scanner, in Instance, allowed string) (marks []rune, err error) {
	for row := range in.rows() {
		line, err := s.Line(fmt.Sprintf("row %d of the board", row+1))
		if err != nil {
			return nil, err
		}
		for field := range line.FieldsSeq() {
			marks = append(marks, []rune(field.Text)...)
		}
		if cells := len(marks) - row*in.Size; cells != in.Size {
			return nil, line.Errorf("row %d has %d cells, but the board has %d", row+1, cells, in.Size)
		}
		for column, mark := range marks[row*in.Size:] {
			cell := Cell{row, column}
			switch missed := slices.Contains(in.Misses, cell); {
			case mark == waterMark && missed:
				return nil, line.Errorf("%v is a missed shot, and should be marked %c", cell, missMark)
			case mark == missMark && !missed:
				return nil, line.Errorf("%v is marked as a miss, but no shot fell there", cell)
			case mark != missMark && !strings.ContainsRune(allowed, mark):
				return nil, line.Errorf("%v is %q, but should be one of %s%c", cell, mark, allowed, missMark)
			}
		}
	}
	return marks, nil
}
