package table

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

// compartments returns what lies between the upright strokes of a line, and
// before the first and after the last, or nil if it is no such row.
func compartments(line puzzlekit.Span) (parts []puzzlekit.Span) {
	if IsRule(line) || len(line.Text) > maxCells {
		return nil
	}
	start := 0
	for i, r := range line.Text {
		if strings.ContainsRune("|!│┃║┆┊╎", r) {
			parts = append(parts, line.Slice(start, i))
			start = i + utf8.RuneLen(r)
		}
	}
	if parts == nil {
		return nil
	}
	return append(parts, line.Slice(start, len(line.Text)))
}

func isSpace(part puzzlekit.Span) bool { return strings.TrimSpace(part.Text) == "" }

// ruled is the dialect of Markdown tables and of full frames, which have a
// stroke on each side of each cell.
func ruled(sample []puzzlekit.Span) (dialect, bool) {
	hasBlanks := false
	for _, line := range sample {
		cells := ruledCells(line)
		if len(cells) < shape.MinSide || slices.ContainsFunc(cells[1:], func(cell puzzlekit.Span) bool { return len(Fields(cell)) > 1 || !IsCell(cell.Text) }) {
			return dialect{}, false
		}
		hasBlanks = hasBlanks || slices.ContainsFunc(cells, isNothing)
	}
	return dialect{split: ruledCells, hasMargins: true}, hasBlanks
}

func ruledCells(line puzzlekit.Span) []puzzlekit.Span {
	parts := compartments(line)
	if len(parts) < 3 || !isSpace(parts[len(parts)-1]) {
		return nil
	}
	parts = parts[:len(parts)-1]
	if isSpace(parts[0]) {
		parts = parts[1:]
	}
	if strings.Contains(line.Text, " ") { // so a double stroke holds no cell
		parts = slices.DeleteFunc(parts, isNothing)
	}
	for i, part := range parts {
		parts[i] = part.Trim()
	}
	return parts
}

// A spacing says where the cells of a box stand between two strokes.
type spacing struct{ cells, before, pitch, width int }

// framed is the dialect of a frame around the boxes with spaces for empty cells,
// so that a digit's place tells its column.
func framed(sample []puzzlekit.Span) (dialect, bool) {
	if len(sample) == 0 {
		return dialect{}, false
	}
	for _, s := range spacings(len(boxes(sample[0]))) {
		fits, hasBlanks := true, false
		for _, line := range sample {
			cells := s.split(line)
			fits = fits && cells != nil && !slices.ContainsFunc(cells, func(cell puzzlekit.Span) bool { return cell.Text != "" && IsMark(cell.Text) })
			hasBlanks = hasBlanks || slices.ContainsFunc(cells, isNothing)
		}
		if fits {
			return dialect{split: s.split}, hasBlanks
		}
	}
	return dialect{}, false
}

// spacings lists those of the grids that are so many boxes across.
func spacings(across int) (all []spacing) {
	for n := max(across, 2); across > 1; n++ {
		if n*across > shape.MaxSide {
			break
		}
		if s, _ := shape.Of(n * across); s.BoxWidth == n {
			all = append(all, spacing{n, 0, 1, n}, spacing{n, 1, 2, 2*n + 1}, spacing{n, 0, 2, 2*n - 1},
				spacing{n, 0, 3, 3 * n}, spacing{n, 1, 3, 3*n + 1})
		}
	}
	return all
}

// boxes returns the compartments of a row that has a stroke at each end.
func boxes(line puzzlekit.Span) []puzzlekit.Span {
	parts := compartments(line)
	if len(parts) < 3 || !isSpace(parts[0]) || !isSpace(parts[len(parts)-1]) {
		return nil
	}
	return parts[1 : len(parts)-1]
}

// split returns nil unless each box has the spacing's width.
func (s spacing) split(line puzzlekit.Span) (cells []puzzlekit.Span) {
	for _, part := range boxes(line) {
		if len(part.Text) != s.width || !isSpace(part.Slice(0, s.before)) {
			return nil
		}
		for at := s.before; at < s.width; at += s.pitch {
			cell := part.Slice(at, min(at+s.pitch, s.width)).Trim()
			if strings.Contains(cell.Text, " ") || s.cells <= 3 && len(cell.Text) > 1 {
				return nil
			}
			cells = append(cells, cell)
		}
	}
	return cells
}
