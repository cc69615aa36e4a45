package sudoku

import (
	"bytes"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

// What symbolKinds says of a character, above the four bits of its digit.
const (
	isCell = 1 << (4 + iota)
	isGiven
	endsField
)

var symbolKinds = [256]uint8{
	'.': isCell, '0': isCell, '_': isCell, '*': isCell, 'x': isCell, 'X': isCell,
	'1': isCell | isGiven | 1, '2': isCell | isGiven | 2, '3': isCell | isGiven | 3,
	'4': isCell | isGiven | 4, '5': isCell | isGiven | 5, '6': isCell | isGiven | 6,
	'7': isCell | isGiven | 7, '8': isCell | isGiven | 8, '9': isCell | isGiven | 9,
	' ': endsField, '\t': endsField, ',': endsField, ';': endsField, ':': endsField,
	'|': endsField, '"': endsField, '\'': endsField, '#': endsField,
}

// skim reads a line that has just one field of 81 cells with some empty. Other
// fields, such as an id, a rating or a solution, may come before and after it.
// Big collections are in this form, so it allocates nothing if in has room.
func skim(line []byte, in *Instance) bool {
	var spare [classicCells]uint8
	in.Givens = slices.Grow(in.Givens[:0], classicCells)[:classicCells]
	into, found := (*[classicCells]uint8)(in.Givens), false
	for len(line) >= classicCells && line[0] != '#' {
		end := 0
		if isPuzzle, isGrid := decodeField(line, into); isPuzzle && found {
			return false
		} else if isPuzzle {
			in.blank = line[bytes.IndexByte(in.Givens, 0)]
			into, found, end = &spare, true, classicCells
		} else if isGrid {
			end = classicCells
		}
		for end < len(line) && symbolKinds[line[end]] != endsField {
			end++
		}
		line = line[max(end, 1):]
	}
	return found
}

// decodeField reports whether text starts with a field of 81 cells, and whether
// some of them are empty.
func decodeField(text []byte, digits *[classicCells]uint8) (isPuzzle, isGrid bool) {
	if symbolKinds[text[0]]&isCell == 0 || len(text) > classicCells && symbolKinds[text[classicCells]] != endsField {
		return false, false
	}
	shared := uint8(isCell | isGiven)
	for i, symbol := range (*[classicCells]byte)(text) {
		kind := symbolKinds[symbol]
		digits[i] = kind & 15
		shared &= kind
	}
	return shared == isCell, shared&isCell != 0
}

// parseLine reads a line that holds a whole grid.
func parseLine(s *puzzlekit.Scanner, line puzzlekit.Span) (in Instance, err error) {
	if skim([]byte(line.Text), &in) {
		return in, nil
	}
	if isFloat(line) {
		return in, line.Errorf("a spreadsheet has rounded this grid to a number; save its column as text")
	}
	grid, cells := line, cellsOf(fields(line, false))
	if long := longFields(line); len(long) > 0 {
		// A complete grid is the puzzle only if no other field could be.
		open := slices.DeleteFunc(slices.Clone(long), func(field puzzlekit.Span) bool {
			return len(field.Text) == classicCells && strings.Trim(field.Text, "123456789") == ""
		})
		if len(open) > 1 && len(open[0].Text) == classicCells {
			return in, open[1].Errorf("a second puzzle starts here; give each a line of its own")
		}
		grid = append(open, long...)[0]
		if cells = characters([]puzzlekit.Span{grid}); len(open) == 0 && !strings.HasPrefix(line.Trim().Text, grid.Text) {
			s.Notef("the only grid on line %d is already complete", line.Line())
		}
	}
	switch geometry, _ := shape.Of(Grid(make([]uint8, len(cells))).Side()); {
	case len(cells) > maxCells:
		return in, grid.Errorf("this grid is over the limit of %d×%d", shape.MaxSide, shape.MaxSide)
	case geometry.Cells() != len(cells):
		return in, grid.Errorf("this line has %d cells, but a 9×9 grid has %d", len(cells), classicCells)
	}
	return readCells(s, cells)
}

// holdsGrid reports whether a line is too long to be a row, and so is meant as a grid.
func holdsGrid(line puzzlekit.Span) bool {
	const tooLongForRow = 64
	if len(line.Text) <= shape.MaxSide || isRule(line) {
		return isFloat(line)
	}
	if skim([]byte(line.Text), new(Instance)) {
		return true
	}
	parts := fields(line, false)
	cells := cellsOf(parts)
	return isFloat(line) || len(longFields(line)) > 0 ||
		len(cells) >= tooLongForRow && (len(cells) == len(parts) || isMostlyCells(line.Text))
}

// isFloat reports whether a line has what a spreadsheet makes of 81 digits, such as 4.3E+78.
func isFloat(line puzzlekit.Span) bool {
	return strings.Contains(line.Text, "E+7") || strings.Contains(line.Text, "E+8")
}

// longFields returns the fields that look like a grid, perhaps a damaged one,
// and not like a hash.
func longFields(line puzzlekit.Span) []puzzlekit.Span {
	return slices.DeleteFunc(fields(line, false), func(field puzzlekit.Span) bool {
		return len(field.Text) <= shape.MaxSide || len(field.Text) < classicCells && !isMostlyCells(field.Text)
	})
}

func isMostlyCells(text string) bool {
	cells, others := 0, 0
	for _, symbol := range []byte(text) {
		if symbolKinds[symbol]&isCell != 0 {
			cells++
		} else if strings.IndexByte(framing, symbol) < 0 {
			others++
		}
	}
	return cells > 5*others
}

// holdsSmallGrid tells whether the next line, if it has 16 or 36 cells, is a 4×4
// or 6×6 grid rather than the first row of a large one. It is if all the digits
// are small, and either the lines are too few or an unspaced one repeats a digit.
func holdsSmallGrid(s *puzzlekit.Scanner) bool {
	var digits string
	width, rows := 0, 0
	for n := 0; n < maxLookahead && (rows == 0 || rows < width); n++ {
		line, ok := peekLine(s, n)
		if !ok {
			break
		}
		parts := fields(line, false)
		if len(parts) == 0 || isRule(line) {
			continue
		}
		if rows++; rows == 1 {
			width = len(cellsOf(parts))
			if digits = map[int]string{16: "1234", 36: "123456"}[width]; digits == "" {
				return false
			}
		}
		if slices.ContainsFunc(parts, func(part puzzlekit.Span) bool { return strings.Trim(part.Text, digits+blankMarks) != "" }) {
			return false
		}
		if len(parts) == 1 && strings.ContainsFunc(digits, func(digit rune) bool { return strings.Count(line.Text, string(digit)) > 1 }) {
			return true
		}
	}
	return rows < width
}
