package sudoku

import (
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

// A row is a line of a matrix that has cells.
type row struct {
	line     puzzlekit.Span
	cells    []puzzlekit.Span
	ahead    int  // how far the line is from the scanner
	afterGap bool // whether a blank line or a stroke of the frame comes before it
}

// A matrix looks ahead at the rows of a grid, and uses none up until it knows
// where the grid ends.
type matrix struct {
	*puzzlekit.Scanner
	rows   []row
	looked int // how many lines have been looked at

	// The style of a grid shows in how it marks empty cells.
	starsAreFrame bool // it has other marks
	spreadsheet   bool // it has none, but fields with nothing in them
}

func parseMatrix(s *puzzlekit.Scanner) (Instance, error) {
	m := newMatrix(s)
	rows, err := m.gridRows()
	defer m.useUp(rows)
	if err != nil {
		return Instance{}, err
	}
	side := m.side()
	cells := make([]puzzlekit.Span, 0, side*side)
	for i, r := range rows[:side] {
		if cells = append(cells, r.fit(side)...); len(cells) != (i+1)*side {
			return Instance{}, r.line.Errorf("row %d has %s, but should have %d", i+1, plural(len(r.cells), "cell"), side)
		}
	}
	return readCells(s, cells)
}

// newMatrix settles the style from the first few rows.
func newMatrix(s *puzzlekit.Scanner) *matrix {
	m := &matrix{Scanner: s}
	m.lookAt(9)
	stars, holes := false, false
	for _, r := range m.rows {
		stars = stars || strings.Contains(r.line.Text, "*")
		m.starsAreFrame = m.starsAreFrame || slices.ContainsFunc(fields(r.line, false), hasMark)
	}
	for n := 0; n < m.looked && !stars && !m.starsAreFrame; n++ {
		line, _ := s.PeekRaw(n)
		cells := delimited(line)
		holes = holes || slices.ContainsFunc(cells[:len(cells)-1], isNothing)
	}
	if holes || stars && m.starsAreFrame {
		return &matrix{Scanner: s, starsAreFrame: m.starsAreFrame, spreadsheet: holes}
	}
	return m
}

// hasMark reports whether a field has a mark for an empty cell other than a star.
func hasMark(field puzzlekit.Span) bool {
	return strings.ContainsAny(field.Text, ".0_xX") && !slices.Contains([]string{"10", "20", "30"}, field.Text)
}

func isNothing(cell puzzlekit.Span) bool { return cell.Text == "" }

func (r row) isEmpty() bool { return r.line.Trim().Text == "" }

// lookAt gathers up to n rows. It stops at anything that starts another puzzle.
func (m *matrix) lookAt(n int) []row {
	for ; len(m.rows) < n && m.looked < maxLookahead; m.looked++ {
		line, ok := peekLine(m.Scanner, m.looked)
		if !ok || m.looked > 0 && (holdsGrid(line) || isHeading(line)) {
			break
		}
		r := row{line: line, ahead: m.looked, cells: cellsOf(fields(line, m.starsAreFrame))}
		if m.spreadsheet && strings.ContainsAny(line.Text, delimiters) {
			r.cells = delimited(line)
		}
		if len(r.cells) > 0 && !isRule(line) {
			r.afterGap = len(m.rows) > 0 && m.rows[len(m.rows)-1].ahead < r.ahead-1
			m.rows = append(m.rows, r)
		}
	}
	return m.rows[:min(n, len(m.rows))]
}

// side is the width of the first row, unless the next two agree on another.
func (m *matrix) side() int {
	if rows := m.lookAt(3); len(rows) == 3 && len(rows[1].cells) == len(rows[2].cells) && !rows[1].afterGap {
		return len(rows[1].cells)
	}
	return len(m.rows[0].cells)
}

// run returns the rows from the nth on that follow with no gap, up to a limit.
func (m *matrix) run(n, limit int) []row {
	end := n
	for end < n+limit && len(m.lookAt(end+1)) > end && !m.rows[end].afterGap {
		end++
	}
	return m.rows[n:end]
}

// gridRows returns the rows that belong to this grid, be it good or bad. A grid
// that has lost a row must not borrow one from the next, so it has to end at a
// gap, or else be followed by enough rows for another.
func (m *matrix) gridRows() ([]row, error) {
	if len(m.lookAt(1)) == 0 {
		line, _ := m.PeekRaw(0)
		return nil, line.Errorf("a grid should start here")
	}
	side, first := m.side(), m.rows[0].line
	if _, ok := shape.Of(side); !ok {
		return m.run(0, maxLookahead), first.Errorf("this line has %s, but a puzzle is 81 cells on a line or a row to a line, and %s",
			plural(side, "cell"), sizeRule)
	}
	tooFew := func(rows []row) ([]row, error) {
		return rows, first.Errorf("this grid has %s of %s, but should be square", plural(len(rows), "row"), plural(side, "cell"))
	}
	rows := m.lookAt(side)
	if len(rows) < side {
		return tooFew(rows)
	}
	extra := m.run(side, side)
	all := m.rows[:side+len(extra)]
	lastGap := side - 1
	for lastGap > 0 && !rows[lastGap].afterGap {
		lastGap--
	}
	switch {
	case len(extra) == 0:
	case extra[0].isEmpty() && !rows[0].isEmpty() && !slices.ContainsFunc(extra, func(r row) bool { return !r.isEmpty() }):
		return all, nil // a spreadsheet's unused rows
	case extra[0].isEmpty():
		return all[:side+1], extra[0].line.Errorf("this could be a row of empty cells or a gap between grids; write 0 in the empty cells")
	case lastGap > 0 && len(extra) < side:
		return tooFew(rows[:lastGap])
	case len(extra) < 3:
		return all, first.Errorf("this grid has %d rows of %d cells, but should be square", len(all), side)
	}
	return rows, nil
}

// fit returns the row's cells, read in another way if that gives the right number.
func (r row) fit(side int) []puzzlekit.Span {
	if len(r.cells) == side {
		return r.cells
	}
	for _, cells := range [][]puzzlekit.Span{fields(r.line, false), characters(fields(r.line, false)), delimited(r.line)} {
		if len(cells) == side {
			return cells
		}
	}
	return r.cells
}

// useUp moves past the rows and whatever closes them: a frame, a bracket, blank lines.
func (m *matrix) useUp(rows []row) {
	m.lookAt(len(rows) + 1)
	end := m.looked
	if len(m.rows) > len(rows) {
		end = m.rows[len(rows)].ahead
	}
	for range max(end, 1) {
		m.NextRaw()
	}
}
