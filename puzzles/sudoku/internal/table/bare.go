package table

import (
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

// SideRule says which grids there are.
const SideRule = "the side must be from 4 to 36 and not prime"

// bare reads a grid that has neither labels nor margins.
func (t *Reader) bare() (cells []puzzlekit.Span, used int, err error) {
	side := t.width()
	if used, err = t.extent(side); err != nil {
		return nil, used, err
	}
	cells = make([]puzzlekit.Span, 0, side*side)
	for i, r := range t.rows[:side] {
		cells = append(cells, r.fit(side)...)
		if len(cells) != (i+1)*side {
			return nil, used, r.line.Errorf("row %d has %s, but should have %d", i+1, plural(len(r.cells), "cell"), side)
		}
	}
	return cells, used, nil
}

// width is that of the first row, unless the next two agree on another.
func (t *Reader) width() int {
	if rows := t.lookAt(3); len(rows) == 3 && len(rows[1].cells) == len(rows[2].cells) && !rows[1].afterGap {
		return len(rows[1].cells)
	}
	return len(t.rows[0].cells)
}

// run counts the rows from the nth on that follow with no gap, up to a limit.
func (t *Reader) run(n, limit int) (length int) {
	for length < limit && !t.row(n+length).afterGap {
		length++
	}
	return length
}

// extent returns how many rows belong to this grid, be it good or bad. A grid
// that has lost a row must not borrow one from the next, so it has to end at a
// gap, or else be followed by enough rows for another.
func (t *Reader) extent(side int) (int, error) {
	first := t.rows[0].line
	if rows := t.lookAt(9); len(rows) == 9 && !slices.ContainsFunc(rows, lacksCandidates) && side != 9 {
		return 9, first.Errorf("%s", PencilMarks)
	}
	if !t.admits(side) {
		return t.run(0, MaxLines), first.Errorf("this line has %s, but a puzzle is 81 cells on a line or a row to a line, and %s",
			plural(side, "cell"), SideRule)
	}
	notSquare := func(rows int) (int, error) {
		return rows, first.Errorf("this grid has %s of %s, but should be square", plural(rows, "row"), plural(side, "cell"))
	}
	if rows := len(t.lookAt(side)); rows < side {
		return notSquare(rows)
	}
	lastGap := side - 1
	for lastGap > 0 && !t.rows[lastGap].afterGap {
		lastGap--
	}
	switch extra := t.run(side, side); {
	case extra == 0:
	case lastGap > 0 && extra < side:
		return notSquare(lastGap)
	case extra < 3:
		return notSquare(side + extra)
	}
	return side, nil
}

// PencilMarks is the refusal of a grid of candidates.
const PencilMarks = "these are pencil marks, the candidates of each cell; give the digits of the puzzle instead"

// lacksCandidates reports whether a row is anything but nine lists of digits in rising order.
func lacksCandidates(r row) bool {
	fields := Fields(r.line)
	return len(fields) != 9 || slices.ContainsFunc(fields, func(field puzzlekit.Span) bool {
		return strings.Trim(field.Text, "123456789") != "" || !slices.IsSorted([]byte(field.Text))
	})
}

// fit returns the row's cells, read in another way if that gives the right number.
func (r row) fit(side int) []puzzlekit.Span {
	if len(r.cells) == side {
		return r.cells
	}
	if fields := Fields(r.line); len(fields) == side {
		return fields
	}
	if characters := Characters(Fields(r.line)...); len(characters) == side && !strings.ContainsAny(r.line.Text, ",;\t") {
		return characters
	}
	return r.cells
}
