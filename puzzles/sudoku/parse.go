package sudoku

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/table"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

// A form is one way of writing a puzzle. It looks ahead, and either declines
// without using anything up, or accounts for the whole of the puzzle's text and
// stops where the next one starts, even after an error.
type form func(*puzzlekit.Scanner) (in Instance, ok bool, err error)

func forms() []form {
	return []form{readJSON, readXML, readLink, readHoDoKu, readLine, readRows}
}

// variantForms are those that can hold more rules. They are tried first.
func variantForms() []form { return []form{readAddress, readFPuzzles, readTyped} }

// parse reads a puzzle in the first form that takes it, after any headings.
func parse(s *puzzlekit.Scanner) (Instance, error) {
	s.Resume()
	defer doubtHashBeforeRules(s)
	headings := slices.Clone(s.Titles())
	for {
		skipSpacing(s)
		line, ok := peekLine(s, 0)
		if !ok {
			return Instance{}, s.Errorf("a grid should follow")
		}
		if in, ok := readPlainRows(s); ok {
			return in, vetSurroundings(s, headings, nil)
		}
		if isSolvingStep(line) {
			skipRemarks(s)
			continue
		}
		for _, read := range variantForms() {
			if in, ok, err := read(s); ok && (err != nil || in.rules != nil) {
				return in, err
			} else if ok {
				return in, vetSurroundings(s, headings, nil)
			}
		}
		for _, read := range forms() {
			if in, ok, err := read(s); ok {
				return in, vetSurroundings(s, headings, err)
			}
		}
		headings = append(headings[:min(len(headings), table.MaxLines)], line.Trim())
		if err := skipHeading(s, line); err != nil {
			return Instance{}, err
		}
	}
}

// readRows reads a grid with a row to a line. It takes whatever is not words.
func readRows(s *puzzlekit.Scanner) (in Instance, ok bool, err error) {
	if line, _ := s.PeekRaw(0); isHeading(line) {
		return in, false, nil
	}
	cells, err := rowReader(s).Read()
	if err == nil {
		in, err = readCells(s, cells)
	}
	return in, true, err
}

func rowReader(s *puzzlekit.Scanner) *table.Reader {
	return &table.Reader{
		Scanner: s,
		Ends:    func(line puzzlekit.Span) bool { return holdsGrid(line) || isHeading(line) || variant.IsRule(line) },
		Clashes: func(cells []puzzlekit.Span) bool {
			in, _, err := digitsOf(cells)
			return err != nil || validate(in) == nil && cause(in) != ""
		},
	}
}

// parseAnswer reads a grid in any form that a puzzle may have.
func parseAnswer(s *puzzlekit.Scanner, in Instance) (Grid, error) {
	read := parse
	if _, boxed := shape.Of(in.Givens.Side()); !boxed {
		read = func(s *puzzlekit.Scanner) (Instance, error) { return readGridFirst(s, new(variant.Text)) }
	}
	answer, err := read(s)
	return answer.Givens, err
}

// peekLine returns the line that is n ahead, unless the puzzle ends before it.
func peekLine(s *puzzlekit.Scanner, n int) (puzzlekit.Span, bool) {
	line, ok := s.PeekRaw(n)
	return line, ok && !strings.HasPrefix(line.Trim().Text, "#")
}

// nextContent returns the first line from the nth on that has more than
// separators and strokes, and how far ahead it is.
func nextContent(s *puzzlekit.Scanner, n int) (line puzzlekit.Span, ahead int, ok bool) {
	for ; n < table.MaxLines; n++ {
		if line, ok = peekLine(s, n); !ok || line.Trim().Text != "" && !table.IsRule(line) {
			return line, n, ok
		}
	}
	return puzzlekit.Span{}, n, false
}

// skipSpacing moves past blank lines, and past bare commas and strokes unless
// they could be the first rows of a grid.
func skipSpacing(s *puzzlekit.Scanner) {
	next, ahead, more := nextContent(s, 0)
	rowsFollow := !more || !holdsGrid(next) && !isHeading(next)
	for range ahead {
		if line, _ := s.PeekRaw(0); rowsFollow && strings.Trim(line.Text, " ") != "" {
			return
		}
		s.NextRaw()
	}
}

func validate(in Instance) error {
	g := in.Givens
	if in.rules != nil && len(g) != len(in.rules.Regions) {
		return fmt.Errorf("there are %d cells, but the rules are for %d", len(g), len(in.rules.Regions))
	}
	if s, ok := shape.Of(g.Side()); in.rules == nil && (!ok || s.Cells() != len(g)) {
		return fmt.Errorf("%d cells make no grid: %s", len(g), table.SideRule)
	}
	if most := slices.Max(g); int(most) > g.Side() {
		return fmt.Errorf("%s is %d, but the digits end at %d", g.cellName(slices.Index(g, most)), most, g.Side())
	}
	return nil
}
