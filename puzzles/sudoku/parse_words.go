package sudoku

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/table"
)

// isHeading reports whether a line is words rather than cells.
func isHeading(line puzzlekit.Span) bool {
	return !startsWithPuzzle(line) && table.HasProse(line.Text) && !holdsGrid(line) && !isRowOfLetters(line) && !table.OpensList(line)
}

// isRowOfLetters reports whether a line could be a row of a large grid with a
// character to a cell: it has dots for empty cells, or repeats no digit.
func isRowOfLetters(line puzzlekit.Span) bool {
	cells := table.Characters(table.Fields(line)...)
	if len(cells) > 9 && strings.Count(line.Text, ".") > 3 {
		return true
	}
	repeats := func(cell puzzlekit.Span) bool {
		return !table.IsBlank(cell.Text) && strings.Count(line.Text, cell.Text) > 1
	}
	return slices.Contains([]int{12, 16, 25}, len(cells)) && !slices.ContainsFunc(cells, repeats) && namedVariant(line.Text) == ""
}

// skipHeading moves past a title such as "Grid 01", or the header of a CSV file.
// Amid one-line puzzles, other words are a puzzle gone wrong.
func skipHeading(s *puzzlekit.Scanner, line puzzlekit.Span) error {
	text := line.Trim().Text
	next, _, more := nextContent(s, 1)
	s.NextRaw()
	numbered := unicode.IsDigit(rune(text[len(text)-1]))
	switch {
	case !more || holdsGrid(next) && !s.AtFirstPuzzle() && !numbered && namedVariant(text) == "":
		skipRemarks(s)
		return line.Trim().Errorf("expected a grid, not %s", line.Trim().Quote())
	case holdsGrid(next) && strings.ContainsAny(text, ",;\t"): // the names of columns
	default:
		s.SetTitle(text)
		s.NoteOncef("took line %d, %s, for a title", line.Line(), line.Trim().Quote())
	}
	return nil
}

// skipRemarks moves past what closes a puzzle: empty rows and strokes that no
// grid follows, and a generator's statistics.
func skipRemarks(s *puzzlekit.Scanner) {
	for {
		line, ahead, more := nextContent(s, 0)
		if more && !isRemark(line) {
			skipSpacing(s)
			return
		}
		for range ahead {
			s.NextRaw()
		}
		if !more {
			return
		}
		s.NoteOncef("passed over line %d, %s, and any remarks like it", line.Line(), line.Quote())
		s.NextRaw()
	}
}

// stepStart opens each step of qqwing's instructions and history, after any number.
const stepStart = "Round: "

func isSolvingStep(line puzzlekit.Span) bool {
	return strings.Contains(line.Text, " - ") && strings.HasPrefix(strings.TrimLeft(line.Text, "0123456789. "), stepStart)
}

// withoutSteps cuts off the instructions that qqwing puts beside a grid in CSV.
func withoutSteps(s *puzzlekit.Scanner, line puzzlekit.Span) puzzlekit.Span {
	before, _, found := strings.Cut(line.Text, ",1. "+stepStart)
	if found {
		s.NoteOncef("passed over the steps on line %d, and any others like them", line.Line())
	}
	return line.Slice(0, len(before))
}

// isRemark knows lines such as "Number of Givens: 27", and qqwing's verdicts and steps.
func isRemark(line puzzlekit.Span) bool {
	if !strings.Contains(line.Text, " ") {
		return false
	}
	if isSolvingStep(line) {
		return true
	}
	name, value, _ := strings.Cut(line.Text, ": ")
	isStatistic := len(strings.Fields(value)) > 0 && len(value) < 30 && !strings.ContainsAny(name, "0123456789{[\"") && !strings.HasPrefix(name, "Title")
	isVerdict := slices.ContainsFunc([]string{"to the puzzle", " generated in ", " solved in ", "Puzzle is not possible", "Puzzle has no solution"}, func(phrase string) bool {
		return strings.Contains(line.Text, phrase)
	})
	return (isStatistic || isVerdict) && isHeading(line) && namedVariant(line.Text) == ""
}
