package table

import (
	"bufio"
	"encoding/csv"
	"slices"
	"strings"
	"sync"

	"github.com/cluesat/cluesat/puzzlekit"
)

// A dialect is a way of writing rows.
type dialect struct {
	// split returns the cells of a line, or none if it is no row.
	split func(puzzlekit.Span) []puzzlekit.Span

	// hasMargins says that a cell with nothing in it may lie outside the grid.
	hasMargins bool
}

// findDialect goes by the lines that have cells, as far as a 9×9 grid would reach.
func (t *Reader) findDialect() dialect {
	var sample []puzzlekit.Span
	for n, filled := 0, 0; filled < 9; n++ {
		line, ok := t.line(n)
		if !ok {
			break
		}
		if strings.ContainsFunc(line.Text, isSymbol) {
			filled++
		} else if IsRule(line) || strings.Trim(line.Text, " ") == "" {
			continue
		}
		sample = append(sample, line)
	}
	for _, try := range []func([]puzzlekit.Span) (dialect, bool){sheet, ruled, framed} {
		if d, ok := try(sample); ok && len(sample) > 0 {
			return d
		}
	}
	return marked(sample)
}

// sheet is the dialect of spreadsheets, which put a delimiter between fields.
func sheet(sample []puzzlekit.Span) (dialect, bool) {
	for _, delimiter := range "\t;," {
		split := func(line puzzlekit.Span) []puzzlekit.Span { return Delimited(line, delimiter) }
		if slices.ContainsFunc(sample, func(line puzzlekit.Span) bool { return split(line) == nil }) {
			continue
		}
		if !marksEveryCell(sample, split) {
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
func marksEveryCell(sample []puzzlekit.Span, split func(puzzlekit.Span) []puzzlekit.Span) bool {
	var rows [][]puzzlekit.Span
	hasHoles := false
	for _, line := range sample {
		r := row{cells: split(line)}
		if _, to := r.filled(); to > 0 {
			rows = append(rows, r.cells[:to])
		}
		hasHoles = hasHoles || slices.ContainsFunc(r.cells, isNothing)
	}
	differs := func(cells []puzzlekit.Span) bool {
		return !slices.EqualFunc(cells, rows[1], func(a, b puzzlekit.Span) bool { return isNothing(a) == isNothing(b) })
	}
	return !hasHoles || len(rows) >= 4 && !slices.ContainsFunc(rows[1:], differs) &&
		(!differs(rows[0]) || countUp(slices.DeleteFunc(rows[0], isNothing)) >= 4 && len(rows) > 4)
}

// marked is the dialect in which each empty cell has a mark, so that spaces,
// brackets and frames mean nothing.
func marked(sample []puzzlekit.Span) dialect {
	sample = slices.DeleteFunc(sample, func(line puzzlekit.Span) bool { return !strings.ContainsAny(line.Text, "123456789") })
	frame := ""
	if starsLineUp(sample) {
		frame = "*"
	}
	width := 0 // of a row, if dashes may be its empty cells
	if slices.ContainsFunc(sample, func(line puzzlekit.Span) bool { return strings.Contains(line.Text, "-") }) {
		width = len(Cells(Fields(sample[len(sample)-1])))
	}
	return dialect{split: func(line puzzlekit.Span) []puzzlekit.Span {
		cells := Cells(Fields(line.Blanking(frame)))
		if IsRule(line) && (len(cells) != width || strings.ContainsAny(line.Text, "+=")) {
			return nil
		}
		return cells
	}}
}

// starsLineUp reports whether stars stand in the same columns of every row, as those of a frame do.
func starsLineUp(sample []puzzlekit.Span) bool {
	stars := func(line puzzlekit.Span) string {
		return strings.TrimRight(strings.Map(func(r rune) rune {
			if r != '*' {
				return ' '
			}
			return r
		}, line.Text), " ")
	}
	return len(sample) >= 3 && strings.Contains(sample[0].Text, "*") &&
		!slices.ContainsFunc(sample, func(line puzzlekit.Span) bool { return stars(line) != stars(sample[0]) })
}
