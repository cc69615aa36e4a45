package sudoku

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

// maxLookahead is more lines than the largest grid takes, with its frame, and
// one more like it.
const maxLookahead = 256

// parse reads a grid that is written on one line, or one with a row to a line.
// Either way it stops where the next puzzle starts, even after an error.
func parse(s *puzzlekit.Scanner) (Instance, error) {
	s.Resume()
	skipHeadings(s)
	line, ok := peekLine(s, 0)
	if !ok {
		s.NextRaw()
		return Instance{}, s.Errorf("a grid should follow")
	}
	if holdsGrid(line) || holdsSmallGrid(s) {
		s.NextRaw()
		defer s.Peek() // skips the rows that a spreadsheet left empty
		return parseLine(s, line)
	}
	return parseMatrix(s)
}

// parseAnswer reads a grid in any form that a puzzle may have.
func parseAnswer(s *puzzlekit.Scanner, _ Instance) (Grid, error) {
	answer, err := parse(s)
	return answer.Givens, err
}

// peekLine returns the line that is n ahead, unless the puzzle ends before it.
func peekLine(s *puzzlekit.Scanner, n int) (puzzlekit.Span, bool) {
	line, ok := s.PeekRaw(n)
	return line, ok && !strings.HasPrefix(line.Trim().Text, "#")
}

// skipHeadings moves past blank lines, titles such as "Grid 01", and the header
// of a CSV file. Amid one-line puzzles, other words are a puzzle gone wrong.
func skipHeadings(s *puzzlekit.Scanner) {
	for {
		line, ok := peekLine(s, 0)
		text := line.Trim().Text
		if !ok || text != "" && !isHeading(line) {
			return
		}
		next, more := nextContent(s)
		if text == "" {
			// Bare commas before a matrix may be a row of empty cells.
			if strings.Trim(line.Text, " ") != "" && !holdsGrid(next) && !isHeading(next) {
				return
			}
			s.NextRaw()
			continue
		}
		numbered := unicode.IsDigit(rune(text[len(text)-1]))
		if !more || holdsGrid(next) && !s.AtFirstPuzzle() && !numbered {
			return
		}
		s.NextRaw()
		if holdsGrid(next) && strings.ContainsAny(text, ",;\t") {
			continue // the names of columns
		}
		s.SetTitle(text)
		s.Notef("took line %d, %s, for a title", line.Line(), line.Trim().Quote())
	}
}

// nextContent returns the first line after the next one that is not blank.
func nextContent(s *puzzlekit.Scanner) (puzzlekit.Span, bool) {
	for n := 1; n < maxLookahead; n++ {
		if line, ok := peekLine(s, n); !ok || line.Trim().Text != "" {
			return line, ok
		}
	}
	return puzzlekit.Span{}, false
}

// isHeading reports whether a line is words rather than cells.
func isHeading(line puzzlekit.Span) bool {
	const shortestWord = 3
	run, longest := 0, 0
	for _, r := range line.Text {
		if run++; !unicode.IsLetter(r) || r == 'x' || r == 'X' {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest >= shortestWord && !holdsGrid(line) && !isRowOfLetters(line) && !opensList(line)
}

// isRowOfLetters reports whether a line could be a row of a large grid with a
// character to a cell: it has dots for empty cells, or repeats no digit.
func isRowOfLetters(line puzzlekit.Span) bool {
	cells := characters(fields(line, false))
	if len(cells) > 9 && strings.Count(line.Text, ".") > 3 {
		return true
	}
	repeats := func(cell puzzlekit.Span) bool { return !isBlank(cell.Text) && strings.Count(line.Text, cell.Text) > 1 }
	return slices.Contains([]int{12, 16, 25}, len(cells)) && !slices.ContainsFunc(cells, repeats)
}

// opensList reports whether a line of a program starts a nested list, as in "grid = [[0, 5".
func opensList(line puzzlekit.Span) bool {
	_, list, ok := strings.Cut(line.Text, "[")
	return ok && !strings.ContainsFunc(list, unicode.IsLetter)
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

const sizeRule = "the side must be from 4 to 36 and not prime"

func validate(in Instance) error {
	g := in.Givens
	if s, ok := shape.Of(g.Side()); !ok || s.Cells() != len(g) {
		return fmt.Errorf("%d cells make no grid: %s", len(g), sizeRule)
	}
	if most := slices.Max(g); int(most) > g.Side() {
		return fmt.Errorf("%s is %d, but the digits end at %d", g.cellName(slices.Index(g, most)), most, g.Side())
	}
	return nil
}
