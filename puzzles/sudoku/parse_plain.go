package sudoku

import (
	"bytes"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

// readPlainRows is a quick way through the forms for what big collections have when
// they are not on one line: nine plain rows, then a gap or a title, and no rules.
func readPlainRows(s *puzzlekit.Scanner) (in Instance, ok bool) {
	const side = 9
	first, _ := s.PeekRaw(0)
	if !isOpenRow(first) { // or it may be a row of labels
		return in, false
	}
	cells := make([]byte, 0, classicCells)
	for n := range side {
		line, _ := s.PeekRaw(n)
		cells = appendPlainRow(cells, line.Text, separatorOf(first.Text))
		if len(cells) != (n+1)*side {
			return in, false
		}
	}
	var digits [classicCells]uint8
	if isPuzzle, _ := decodeField(cells, &digits); !isPuzzle || !endsPlainly(s, side) {
		return in, false
	}
	for range side {
		s.NextRaw()
	}
	return Instance{Givens: slices.Clone(digits[:]), blank: cells[bytes.IndexByte(digits[:], 0)]}, true
}

// endsPlainly reports whether the line that is n ahead ends a grid which has no rules.
func endsPlainly(s *puzzlekit.Scanner, n int) bool {
	next, ahead, more := nextContent(s, n)
	for gap := n; gap < ahead; gap++ {
		if line, _ := s.PeekRaw(gap); line.Text != "" {
			return false
		}
	}
	return !more || ahead > n && isOpenRow(next) || isHeading(next) && !variant.IsRule(next)
}

// isOpenRow reports whether a line is a plain row with an empty cell, where no label could be one.
func isOpenRow(line puzzlekit.Span) bool {
	var room [9]byte
	cells := appendPlainRow(room[:0], line.Text, separatorOf(line.Text))
	return len(cells) > 0 && bytes.ContainsAny(cells[2:], "0.")
}

// separatorOf returns the space, tab or comma after a row's first cell, if there is one.
func separatorOf(row string) string {
	if len(row) > 1 && (row[1] == ' ' || row[1] == '\t' || row[1] == ',') {
		return row[1:2]
	}
	return ""
}

// appendPlainRow appends the cells of a row that is just nine digits or dots with
// a separator between them. For any other row it returns nil.
func appendPlainRow(cells []byte, row, separator string) []byte {
	row, pitch := strings.TrimRight(row, " "), 1+len(separator)
	if len(row) != 8*pitch+1 {
		return nil
	}
	for at := 0; at < len(row); at += pitch {
		isPlain := row[at] == '.' || '0' <= row[at] && row[at] <= '9'
		if !isPlain || at > 0 && row[at-len(separator):at] != separator {
			return nil
		}
		cells = append(cells, row[at])
	}
	return cells
}
