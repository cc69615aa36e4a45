package nonogram

import (
	"slices"

	"github.com/cluesat/cluesat/puzzlekit"
)

// divider stands between the rows and the columns of a .mk file.
const divider = "#"

// parsePlain reads two sizes, the rows and the columns. That is the plain form,
// and also .cwd with a line for each size, .mk with a divider, and .nin with the
// width first.
func parsePlain(s *puzzlekit.Scanner) (Clues, error) {
	head, _ := s.Peek()
	height, width, stacked, err := parseSizes(s)
	if err != nil {
		skipPuzzle(s)
		return Clues{}, err
	}
	sections := gather(s, height+width)
	gap, _ := peek(s, 0)
	next, more := s.Peek()

	var rows, columns []puzzlekit.Span
	if len(sections) == 1 {
		rows, columns, err = sections[0].divide(s, head, height, width, stacked || s.Ext() == ".cwd")
	} else if rows, err = sections[0].take(s, head, height, "row clues before the #"); err == nil {
		columns, err = sections[1].take(s, head, width, "column clues after the #")
	}
	if err != nil {
		skipPuzzle(s)
		return Clues{}, err
	}
	c, err := parseClues(rows, columns, newLegend("0", "black"))

	// Another puzzle may follow, but wrong sizes must not cut one puzzle in two.
	if more && (!startsPuzzle(s) || !c.balanced() && !isBlank(gap)) {
		skipPuzzle(s)
		return Clues{}, next.Errorf("unexpected %s after the clues of %d rows and %d columns", next.Quote(), height, width)
	}
	s.Resume()
	return c, err
}

// divide returns the rows and the columns of a section that has both. In a .cwd
// file a blank line between them is no clue; elsewhere it may be one or not.
func (sec *section) divide(s *puzzlekit.Scanner, head puzzlekit.Span, height, width int, cwd bool) (rows, columns []puzzlekit.Span, err error) {
	want := height + width
	if sec.filled < want && len(sec.lines) > height && isBlank(sec.lines[height]) {
		if cwd {
			sec.lines = slices.Delete(sec.lines, height, height+1)
		} else if len(sec.lines) > want && sec.lastFilled() > height {
			return nil, nil, sec.lines[height].Errorf("this blank line could divide the rows from the columns, or be the clue of column 1; write 0 for a line with no run")
		}
	}
	lines, err := sec.take(s, head, want, "clues, one for each row and column")
	if err != nil {
		return nil, nil, err
	}
	return lines[:height], lines[height:], nil
}

// parseSizes reports too whether each size has a line of its own.
func parseSizes(s *puzzlekit.Scanner) (height, width int, stacked bool, err error) {
	first, err := s.Line("the size")
	if err != nil {
		return 0, 0, false, err
	}
	fields := sizeFields(first)
	stacked = len(fields) == 1
	if stacked {
		second, _ := s.Next()
		fields = append(fields, sizeFields(second)...)
	}
	if len(fields) != 2 {
		return 0, 0, false, first.Errorf("expected two sizes, the numbers of rows and of columns, not %s", first.Quote())
	}
	if s.Ext() == ".nin" {
		slices.Reverse(fields)
	}
	if height, err = fields[0].Int("the number of rows", 1, maxSide); err == nil {
		width, err = fields[1].Int("the number of columns", 1, maxSide)
	}
	return height, width, stacked, err
}

// sizeFields returns the fields of a line such as 8x8, but no more than three.
func sizeFields(l puzzlekit.Span) []puzzlekit.Span { return l.SplitSize().Fields(3) }

// gather reads lines until it has that many clues, or meets a title or the end.
// It returns one section, or two if there is a divider.
func gather(s *puzzlekit.Scanner, clues int) []section {
	sections := make([]section, 1, 2)
	for clues > 0 {
		l, ok := peek(s, 0)
		switch {
		case l.Text == divider && len(sections) == 1:
			sections = append(sections, section{})
		case !ok || isTitle(l):
			return sections
		default:
			sections[len(sections)-1].add(l)
			if !isBlank(l) {
				clues--
			}
		}
		s.NextRaw()
	}
	return sections
}

// startsPuzzle reports whether the next line can open a puzzle, and is not a stray clue.
func startsPuzzle(s *puzzlekit.Scanner) bool {
	first, _ := peek(s, 0)
	_, more := peek(s, 1)
	return more && (len(sizeFields(first)) == 2 || !puzzlekit.StartsWithDigit(first))
}

// skipPuzzle moves on to the next title after an error. A divider is not one.
func skipPuzzle(s *puzzlekit.Scanner) {
	for l, ok := peek(s, 0); ok && (!isTitle(l) || l.Text == divider); l, ok = peek(s, 0) {
		s.NextRaw()
	}
}
