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
	height, width, err := parseSizes(s)
	if err != nil {
		skipPuzzle(s)
		return Clues{}, err
	}
	sections := gather(s, height+width)
	gap, _ := peek(s, 0)
	next, more := s.Peek()

	var rows, columns []puzzlekit.Span
	if len(sections) == 1 {
		if rows, err = sections[0].take(s, head, height+width, "clues, one for each row and column"); err == nil {
			rows, columns = rows[:height], rows[height:]
		}
	} else if rows, err = sections[0].take(s, head, height, "row clues before the #"); err == nil {
		columns, err = sections[1].take(s, head, width, "column clues after the #")
	}
	if err != nil {
		skipPuzzle(s)
		return Clues{}, err
	}
	c, err := parseClues(rows, columns)

	// Another puzzle may follow, but wrong sizes must not cut one puzzle in two.
	unbalanced := filledBy(c.Rows...) != filledBy(c.Columns...)
	if more && (!startsPuzzle(s) || unbalanced && !isBlank(gap)) {
		skipPuzzle(s)
		return Clues{}, next.Errorf("unexpected %s after the clues of %d rows and %d columns", next.Quote(), height, width)
	}
	s.Resume()
	return c, err
}

func parseSizes(s *puzzlekit.Scanner) (height, width int, err error) {
	first, err := s.Line("the size")
	if err != nil {
		return 0, 0, err
	}
	fields := sizeFields(first)
	if len(fields) == 1 {
		second, _ := s.Next()
		fields = append(fields, sizeFields(second)...)
	}
	if len(fields) != 2 {
		return 0, 0, first.Errorf("expected two sizes, the numbers of rows and of columns, not %s", first.Quote())
	}
	if s.Ext() == ".nin" {
		slices.Reverse(fields)
	}
	if height, err = fields[0].Int("the number of rows", 1, MaxSide); err == nil {
		width, err = fields[1].Int("the number of columns", 1, MaxSide)
	}
	return height, width, err
}

// sizeFields returns the fields of a line such as 8x8, but no more than three.
func sizeFields(l puzzlekit.Span) (fields []puzzlekit.Span) {
	for field := range l.SplitSize().FieldsSeq() {
		if fields = append(fields, field); len(fields) == 3 {
			break
		}
	}
	return fields
}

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
