package table

import (
	"bufio"
	"encoding/csv"
	"slices"
	"strings"
	"sync"

	"github.com/cluesat/cluesat/puzzlekit"
)

// sheet is the dialect of spreadsheets, which put a delimiter between fields.
func sheet(sample []puzzlekit.Span) (dialect, bool) {
	for _, delimiter := range "\t;," {
		rows := delimitedRows(sample, delimiter)
		if rows == nil {
			continue
		}
		split := func(line puzzlekit.Span) []puzzlekit.Span {
			if at := slices.Index(sample, line); at >= 0 {
				return rows[at]
			}
			return Delimited(line, delimiter)
		}
		if !marksEveryCell(rows) {
			return dialect{split: split, hasMargins: true}, true
		}
		return dialect{split: func(line puzzlekit.Span) []puzzlekit.Span {
			if cells := split(line); cells != nil {
				return slices.DeleteFunc(cells, isNothing)
			}
			return marked(nil).split(line)
		}}, true
	}
	return dialect{}, false
}

// delimitedRows returns the fields of each line, or nil if some line is no row.
func delimitedRows(lines []puzzlekit.Span, delimiter rune) (rows [][]puzzlekit.Span) {
	for _, line := range lines {
		cells := Delimited(line, delimiter)
		if cells == nil {
			return nil
		}
		rows = append(rows, cells)
	}
	return rows
}

func isNothing(cell puzzlekit.Span) bool { return cell.Text == "" }

// buffers spare package csv from making one for each line.
var buffers = sync.Pool{New: func() any { return bufio.NewReader(nil) }}

// Delimited returns the fields of a spreadsheet's row, the empty ones too, or nil
// if the line is none.
func Delimited(line puzzlekit.Span, delimiter rune) (cells []puzzlekit.Span) {
	if n := strings.Count(line.Text, string(delimiter)); n < 3 || n > maxCells || strings.ContainsAny(line.Text, "[]{}()|") {
		return nil
	}
	buffer := buffers.Get().(*bufio.Reader)
	defer buffers.Put(buffer)
	buffer.Reset(strings.NewReader(line.Text))
	r := csv.NewReader(buffer)
	r.Comma, r.TrimLeadingSpace = delimiter, delimiter != '\t'
	fields, err := r.Read()
	if err != nil {
		return nil
	}
	cells = make([]puzzlekit.Span, 0, len(fields))
	for i, field := range fields {
		field = strings.Trim(field, " '")
		_, column := r.FieldPos(i)
		at := strings.Index(line.Text[column-1:], field)
		if at < 0 || i > 0 && strings.ContainsAny(field, " \t") && !strings.HasPrefix(strings.ToLower(field), "row") {
			return nil
		}
		cells = append(cells, line.Slice(column-1+at, column-1+at+len(field)))
	}
	return cells
}

// marksEveryCell reports whether the rows, but for a header, all have the same
// fields filled. Then the empty ones are only spacing.
func marksEveryCell(sample [][]puzzlekit.Span) bool {
	var rows [][]puzzlekit.Span
	hasHoles := false
	for _, cells := range sample {
		r := row{cells: cells}
		if _, to := r.filled(); to > 0 {
			rows = append(rows, r.cells[:to])
		}
		hasHoles = hasHoles || slices.ContainsFunc(r.cells, isNothing)
	}
	differs := func(cells []puzzlekit.Span) bool {
		return !slices.EqualFunc(cells, rows[1], func(a, b puzzlekit.Span) bool { return isNothing(a) == isNothing(b) })
	}
	return !hasHoles || len(rows) >= 4 && !slices.ContainsFunc(rows[1:], differs) &&
		(!differs(rows[0]) || countUp(slices.DeleteFunc(slices.Clone(rows[0]), isNothing)) >= 4 && len(rows) > 4)
}
