package table

import (
	"slices"
	"strings"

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
