package sudoku

import (
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/table"
)

// readLine reads a line that holds a whole grid: in one field among others, or
// spread over all of them.
func readLine(s *puzzlekit.Scanner) (in Instance, ok bool, err error) {
	line, _ := s.PeekRaw(0)
	if skim(s, []byte(line.Text), &in) {
		s.NextRaw()
		return in, true, nil
	}
	if !holdsGrid(line) && !holdsSmallGrid(s) {
		return in, false, nil
	}
	in, err = readGridLine(s)
	return in, true, err
}

// readGridLine is readLine for a line that is known to be meant as a grid.
func readGridLine(s *puzzlekit.Scanner) (in Instance, err error) {
	line, _ := s.NextRaw()
	line = withoutSteps(s, line)
	long := longFields(line)
	switch {
	case isFloat(line):
		err = line.Errorf("a spreadsheet has rounded this grid to a number; save its column as text")
	case len(long) == 0 && namedVariant(line.Text) != "":
		err = refuseVariant(line.Reworded(namedVariant(line.Text)), "this grid is")
	case len(long) == 0:
		in, err = readWhole(s, line, spreadCells(line))
	default:
		// A complete grid is the puzzle only if no other field could be.
		grid := long[max(slices.IndexFunc(long, isOpenField), 0)]
		if !isOpenField(grid) && !strings.HasPrefix(line.Trim().Text, grid.Text) {
			s.Notef("the only grid on line %d is already complete", line.Line())
		}
		if in, err = readWhole(s, grid, table.Characters(grid)); err == nil {
			err = vetBeside(s, line, grid, in.Givens)
		}
	}
	return in, err
}

// readHoDoKu reads a line of HoDoKu's library, `:technique:digits:grid:…`. A + in
// the grid marks a digit that was entered, which counts as a given.
func readHoDoKu(s *puzzlekit.Scanner) (in Instance, ok bool, err error) {
	line, _ := s.PeekRaw(0)
	parts := strings.SplitN(line.Text, ":", 5)
	if len(parts) < 5 || parts[0] != "" || len(parts[3])-strings.Count(parts[3], "+") != classicCells {
		return in, false, nil
	}
	s.NextRaw()
	at := strings.Index(line.Text, parts[3])
	if strings.Trim(parts[4], ": ") != "" {
		s.NoteOncef("passed over the candidates and the step in HoDoKu's line")
	}
	in, err = readCells(s, table.Characters(table.Fields(line.Slice(at, at+len(parts[3])))...))
	return in, true, err
}

// readWhole reads the cells that some text holds, which must be a whole grid.
func readWhole(s *puzzlekit.Scanner, text puzzlekit.Span, cells []puzzlekit.Span) (Instance, error) {
	switch geometry, _ := shape.Of(make(Grid, len(cells)).Side()); {
	case len(cells) > maxCells:
		return Instance{}, text.Errorf("this grid is over the limit of %d×%d", shape.MaxSide, shape.MaxSide)
	case isPencilMarks(cells):
		return Instance{}, text.Errorf("%s", table.PencilMarks)
	case geometry.Cells() != len(cells), len(cells) == 100 && !strings.Contains(text.Text, "10 ") && hasGroups(text):
		return Instance{}, text.Errorf("this line has %d cells, but a 9×9 grid has %d", len(cells), classicCells)
	}
	return readCells(s, cells)
}

// hasGroups reports whether a line's cells come in several runs, of which some may be no cells at all.
func hasGroups(line puzzlekit.Span) bool {
	fields := table.Fields(line)
	return 1 < len(fields) && len(fields) != 10 && len(fields) != 100
}

// isPencilMarks reports whether each of 81 cells has nine places, each for its own digit.
func isPencilMarks(cells []puzzlekit.Span) bool {
	candidates := 0
	for i, cell := range cells {
		if cell.Text == string(rune('1'+i%9)) {
			candidates++
		} else if !table.IsBlank(cell.Text) {
			return false
		}
	}
	return len(cells) == 9*classicCells && candidates >= classicCells
}

// spreadCells returns the cells of a line that has no long field.
func spreadCells(line puzzlekit.Span) []puzzlekit.Span {
	for _, delimiter := range ",;\t" {
		if cells := table.Delimited(line, delimiter); len(cells) == classicCells && line.Trim().Text != "" {
			return cells
		}
	}
	return table.Cells(table.Fields(line))
}

// holdsGrid reports whether a line is too long to be a row, and so is meant as a grid.
func holdsGrid(line puzzlekit.Span) bool {
	const tooLongForRow = 64
	if len(line.Text) < longField || table.IsRule(line) {
		return isFloat(line)
	}
	if startsWithPuzzle(line) || isFloat(line) || len(longFields(line)) > 0 {
		return true
	}
	cells := spreadCells(line)
	isSeveral := func(cell puzzlekit.Span) bool { return !table.IsCell(cell.Text) }
	return len(cells) >= tooLongForRow && (!slices.ContainsFunc(table.Fields(line), isSeveral) || isMostlyCells(line.Text))
}

// isOpenGrid reports whether a line holds a grid with empty cells.
func isOpenGrid(line puzzlekit.Span) bool {
	return startsWithPuzzle(line) || slices.ContainsFunc(longFields(line), isOpenField)
}

// startsWithPuzzle is a quick way to know the usual line of a collection.
func startsWithPuzzle(line puzzlekit.Span) bool {
	var start [classicCells + 1]byte
	var digits [classicCells]uint8
	isPuzzle, _ := decodeField(start[:copy(start[:], line.Text)], &digits)
	return isPuzzle
}

func isOpenField(field puzzlekit.Span) bool {
	cells := table.Characters(field)
	return !isRegionMap(cells) && (!isComplete(field) || len(cells) < classicCells)
}

// isFloat reports whether a line has what a spreadsheet makes of 81 digits, such as 4.3E+78.
func isFloat(line puzzlekit.Span) bool {
	return strings.Contains(line.Text, "E+7") || strings.Contains(line.Text, "E+8")
}

// longFields returns the fields that look like a grid, perhaps a damaged one,
// and not like a hash or a stroke.
func longFields(line puzzlekit.Span) []puzzlekit.Span {
	if len(line.Text) < longField {
		return nil
	}
	before, _, _ := strings.Cut(line.Text, "#")
	return slices.DeleteFunc(table.Fields(line.Slice(0, len(before))), func(field puzzlekit.Span) bool {
		return len(field.Text) < longField || table.IsRule(field) || len(field.Text) < classicCells && !isMostlyCells(field.Text)
	})
}

func isMostlyCells(text string) bool {
	cells, others := 0, 0
	for _, symbol := range []byte(text) {
		if symbolKinds[symbol]&isCell != 0 {
			cells++
		} else if strings.IndexByte(table.Framing, symbol) < 0 {
			others++
		}
	}
	return cells > 5*others
}

// holdsSmallGrid tells whether the next line, if it has 16 or 36 cells, is a 4×4
// or 6×6 grid rather than the first row of a large one. It is if all the digits
// are small, and either the lines are too few or an unspaced one repeats a digit.
func holdsSmallGrid(s *puzzlekit.Scanner) bool {
	first, _ := s.PeekRaw(0)
	width := len(table.Cells(table.Fields(first)))
	if width != 16 && width != 36 || table.IsRule(first) {
		return false
	}
	digits, rows := "123456"[:make(Grid, width).Side()], 0
	isLarge := func(field puzzlekit.Span) bool {
		return !table.IsMark(field.Text) && strings.Trim(field.Text, digits+"0"+table.Marks) != ""
	}
	for line, ahead, more := nextContent(s, 0); more && rows < width; line, ahead, more = nextContent(s, ahead+1) {
		fields := table.Fields(line)
		if slices.ContainsFunc(fields, isLarge) {
			return false
		}
		if len(fields) == 1 && strings.ContainsFunc(digits, func(digit rune) bool { return strings.Count(line.Text, string(digit)) > 1 }) {
			return true
		}
		rows++
	}
	return rows < width
}
