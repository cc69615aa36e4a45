package battleship

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

func parse(s *puzzlekit.Scanner) (in Instance, err error) {
	line, err := nextLine(s, "the size of the board")
	if err != nil {
		return in, err
	}
	if in.Size, line, err = parseSize(line); err != nil {
		return in, err
	}
	if line.Text == "" {
		if line, err = nextLine(s, "the fleet"); err != nil {
			return in, err
		}
	}
	if in.Fleet, line, err = parseFleet(line); err != nil {
		return in, err
	}
	in.typed = map[Cell]string{}
	for more := true; more; line, more = s.Next() {
		for field := range bare(line).FieldsSeq() {
			if err := in.addMiss(field); err != nil {
				return in, err
			}
		}
	}
	return in, nil
}

// bare takes away the punctuation of a list in a programming language.
func bare(line puzzlekit.Span) puzzlekit.Span { return line.Blanking("[](){}'").Trim() }

// nextLine returns the next line that holds more than punctuation.
func nextLine(s *puzzlekit.Scanner, what string) (puzzlekit.Span, error) {
	for {
		line, err := s.Line(what)
		if line = bare(line); err != nil || line.Text != "" {
			return line, err
		}
	}
}

// parseSize reads 10 or 10x10 from the start of a line, and returns the rest.
func parseSize(line puzzlekit.Span) (size int, rest puzzlekit.Span, err error) {
	const what = "the size of the board"
	split := line.SplitSize()
	width, rest := split.CutField()
	used := len(split.Text) - len(rest.Text)
	if size, err = width.Int(what, 1, MaxSize); err != nil {
		return 0, rest, err
	}
	if strings.HasPrefix(line.Text, split.Text[:used]) {
		return size, line.Slice(used, len(line.Text)), nil
	}
	height, rest := rest.CutField()
	other, err := height.Int(what, 1, MaxSize)
	if err == nil && other != size {
		err = width.Errorf("the board is %d by %d, but must be square", size, other)
	}
	return size, rest, err
}

// parseFleet reads the numbers at the start of a line, and returns the rest.
func parseFleet(line puzzlekit.Span) (fleet []int, rest puzzlekit.Span, err error) {
	for len(fleet) == 0 || startsWithNumber(line) {
		field, rest := line.CutField()
		ships, err := field.Int(fmt.Sprintf("the number of ships of length %d", len(fleet)+1), 0, MaxShips)
		if err != nil {
			return nil, rest, err
		}
		if fleet = append(fleet, ships); len(fleet) > MaxLength {
			return nil, rest, field.Errorf("the fleet lists more lengths than the limit of %d", MaxLength)
		}
		// To skip an empty spreadsheet cell would shorten all the longer ships.
		gap := line.Text[len(field.Text) : len(line.Text)-len(rest.Text)]
		if strings.Count(gap, ",")+strings.Count(gap, ";") > 1 && startsWithNumber(rest) {
			return nil, rest, rest.Errorf("the number of ships of length %d is missing; write 0 for none", len(fleet)+1)
		}
		line = rest
	}
	return fleet, line, nil
}

func startsWithNumber(s puzzlekit.Span) bool {
	return puzzlekit.StartsWithDigit(s) || strings.HasPrefix(s.Text, "-")
}

func (in *Instance) addMiss(field puzzlekit.Span) error {
	if strings.Trim(field.Text, "0123456789") == "" {
		return field.Errorf("%s is not a shot such as D2; the fleet goes on one line, and a further puzzle after a # line", field.Quote())
	}
	square, err := field.Square()
	if err != nil {
		return field.Errorf("%s is not a shot, which is a column letter and a row number such as D2", field.Quote())
	}
	miss := Cell{square.Row, square.Column}
	if !miss.on(in.Size) {
		return field.Errorf("the shot %s is off the board, which runs from A1 to %v", field.Quote(), Cell{in.Size - 1, in.Size - 1})
	}
	if in.typed[miss] == "" {
		in.typed[miss] = strings.Clone(field.Text)
		in.Misses = append(in.Misses, miss)
	}
	return nil
}

func validate(in Instance) error {
	switch {
	case in.Size < 1 || in.Size > MaxSize:
		return fmt.Errorf("the size of the board is %d, but must be from 1 to %d", in.Size, MaxSize)
	case len(in.Fleet) < 1 || len(in.Fleet) > MaxLength:
		return fmt.Errorf("the fleet lists %d lengths, but must list from 1 to %d", len(in.Fleet), MaxLength)
	case slices.Min(in.Fleet) < 0 || slices.Max(in.Fleet) > MaxShips:
		return fmt.Errorf("the number of ships of each length must be from 0 to %d", MaxShips)
	}
	var seen [MaxSize][MaxSize]bool
	for _, miss := range in.Misses {
		if !miss.on(in.Size) || seen[miss.Row][miss.Column] {
			return fmt.Errorf("the miss with Row %d and Column %d is off the board or repeated", miss.Row, miss.Column)
		}
		seen[miss.Row][miss.Column] = true
	}
	return nil
}
