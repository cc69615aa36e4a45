// Package table finds a grid that is written with a row to a line. A dialect
// splits the lines into cells, and then every cell must turn out to be part of
// the grid, of its labels or of an empty margin.
package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

// MaxLines is more lines than the largest grid takes, with its frame, and one more like it.
const MaxLines = 256

// A Reader reads one grid.
type Reader struct {
	*puzzlekit.Scanner

	// Ends reports whether a line starts something else.
	Ends func(puzzlekit.Span) bool

	// Clashes reports whether the cells of a grid break the rules as they stand.
	// That tells an empty row at the grid's edge from a margin.
	Clashes func(cells []puzzlekit.Span) bool

	// AnySide admits a prime side, for a grid whose regions are not boxes.
	AnySide bool

	lines   []puzzlekit.Span // that have been looked at
	ended   bool
	dialect dialect
	rows    []row
	split   int // how many of the lines have been split into rows
}

// A row is a line that has cells.
type row struct {
	line     puzzlekit.Span
	cells    []puzzlekit.Span
	ahead    int  // how far the line is from the scanner
	afterGap bool // whether a blank line or a stroke of the frame comes before it
}

// filled returns the range of the cells that hold something.
func (r row) filled() (from, to int) {
	for to = len(r.cells); to > 0 && r.cells[to-1].Text == ""; {
		to--
	}
	for from < to && r.cells[from].Text == "" {
		from++
	}
	return from, to
}

func (r row) isEmpty() bool {
	_, to := r.filled()
	return to == 0
}

// Read returns the cells of the next grid, row by row. Good or bad, it uses up
// the grid and whatever closes it: a frame, a bracket, blank lines.
func (t *Reader) Read() ([]puzzlekit.Span, error) {
	t.dialect = t.findDialect()
	if len(t.lookAt(1)) == 0 {
		line, _ := t.PeekRaw(0)
		t.useUp(0)
		return nil, line.Errorf("a grid should start here")
	}
	cells, rows, err := t.locate()
	t.useUp(rows)
	return cells, err
}

// locate also returns how many rows belong to this grid.
func (t *Reader) locate() (cells []puzzlekit.Span, rows int, err error) {
	if w, ok := t.labelled(); ok {
		t.NoteOncef("took the numbers or letters at the edge of the grid on line %d for labels", t.rows[w.top].line.Line())
		cells, err = t.cut(w)
		return cells, w.top + w.side, err
	}
	if t.dialect.hasMargins {
		return t.amidMargins()
	}
	return t.bare()
}

// line returns the line that is n ahead, unless the table ends before it.
func (t *Reader) line(n int) (puzzlekit.Span, bool) {
	for !t.ended && len(t.lines) <= n {
		line, ok := t.PeekRaw(len(t.lines))
		t.ended = !ok || len(t.lines) == MaxLines || strings.HasPrefix(line.Trim().Text, "#") || len(t.lines) > 0 && t.Ends(line)
		if !t.ended {
			t.lines = append(t.lines, line)
		}
	}
	if n >= len(t.lines) {
		return puzzlekit.Span{}, false
	}
	return t.lines[n], true
}

// lookAt gathers up to n rows.
func (t *Reader) lookAt(n int) []row {
	for ; len(t.rows) < n; t.split++ {
		line, ok := t.line(t.split)
		if !ok {
			break
		}
		if cells := t.dialect.split(line); len(cells) > 0 {
			afterGap := len(t.rows) > 0 && t.rows[len(t.rows)-1].ahead < t.split-1
			t.rows = append(t.rows, row{line, cells, t.split, afterGap})
		}
	}
	return t.rows[:min(n, len(t.rows))]
}

// row returns the nth row, or one with no cells after a gap if there is none.
func (t *Reader) row(n int) row {
	if len(t.lookAt(n+1)) <= n {
		return row{afterGap: true}
	}
	return t.rows[n]
}

// useUp moves past n rows, and past the empty ones after them if no others follow.
func (t *Reader) useUp(n int) {
	next := n
	for t.dialect.hasMargins && t.row(next).cells != nil && t.row(next).isEmpty() && !t.row(next).afterGap {
		next++
	}
	if t.row(next).afterGap {
		n = next
	}
	end := t.split
	if t.row(n).cells != nil {
		end = t.rows[n].ahead
	}
	for range max(end, 1) {
		t.NextRaw()
	}
}

func (t *Reader) admits(side int) bool {
	_, hasBoxes := shape.Of(side)
	return hasBoxes || t.AnySide && shape.MinSide <= side && side <= shape.MaxSide
}

// A window is where a grid may lie among the rows.
type window struct {
	top, left, side int
	hasRowLabels    bool // in the column to its left
}

// cut returns the cells in a window, whose rows must hold nothing else.
func (t *Reader) cut(w window) (cells []puzzlekit.Span, err error) {
	from, width := w.left, len(t.rows[w.top].cells)
	if w.hasRowLabels {
		from--
	}
	for i, r := range t.rows[w.top : w.top+w.side] {
		if len(r.cells) != width || width < w.left+w.side {
			return nil, r.line.Errorf("row %d has %s, but should have %d", i+1, plural(len(r.cells), "cell"), max(width, w.left+w.side))
		}
		outside := slices.Concat(r.cells[:from], r.cells[w.left+w.side:])
		if at := slices.IndexFunc(outside, func(cell puzzlekit.Span) bool { return cell.Text != "" }); at >= 0 {
			return nil, outside[at].Errorf("%s lies outside the %d×%[2]d grid", outside[at].Quote(), w.side)
		}
		cells = append(cells, r.cells[w.left:w.left+w.side]...)
	}
	return cells, nil
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
