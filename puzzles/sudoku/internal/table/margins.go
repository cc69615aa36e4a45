package table

import (
	"slices"
	"strconv"

	"github.com/cluesat/cluesat/puzzlekit"
)

// A box bounds the filled cells of a sheet, whose empty fields may be empty
// cells or margin.
type box struct {
	top, bottom, left, right int
	rows, columns            int // of the whole sheet
	highest                  int // of the numbers in it
}

// amidMargins reads a grid out of a sheet. It tries each place where the grid
// could lie, and wants just one of them to make sense.
func (t *Reader) amidMargins() (cells []puzzlekit.Span, used int, err error) {
	b := t.bounds()
	side, first := t.sideOf(b), t.rows[min(b.top, b.rows-1)].line
	var readings [][]puzzlekit.Span
	var ends []int
	for _, w := range t.windows(b, side) {
		if cells, err = t.cut(w); err != nil {
			return nil, w.top + side, err
		}
		readings, ends = append(readings, cells), append(ends, w.top+side)
	}
	switch {
	case len(readings) == 0:
		return nil, b.rows, first.Errorf("this sheet has %s of %s, which hold no square grid; write 0 in its empty cells",
			plural(b.rows, "row"), plural(b.columns, "field"))
	case side == 10 && b.highest < 10 && b.highest > 0:
		return nil, ends[0], first.Errorf("this could be a 10×10 grid with no 10, or a 9×9 with something beside it; write 0 in its empty cells")
	case len(readings) == 1:
		return readings[0], ends[0], nil
	}
	sound := func(cells []puzzlekit.Span) bool { return !t.Clashes(cells) }
	at := slices.IndexFunc(readings, sound)
	if at < 0 || slices.ContainsFunc(readings[at+1:], sound) {
		return nil, ends[0], first.Errorf("an empty row or column here could be the grid's edge or a margin; write 0 in the grid's empty cells")
	}
	t.NoteOncef("placed the grid on line %d amid its margins in the one way that makes no digits clash", first.Line())
	return readings[at], ends[at], nil
}

// bounds measures the sheet up to a gap that comes after enough rows for a grid.
func (t *Reader) bounds() box {
	b := box{top: t.firstFilled(), left: len(t.rows[0].cells)}
	for r := t.row(0); r.cells != nil; r = t.row(b.rows) {
		enough := b.rows >= len(r.cells) || b.bottom > 0 && b.rows >= max(t.admitted(max(b.right-b.left, b.highest)), min(9, len(r.cells)))
		if r.afterGap && enough && (!t.rows[b.rows-1].afterGap || b.rows >= len(r.cells)) {
			break
		}
		b.rows++
		b.columns = max(b.columns, len(r.cells))
		from, to := r.filled()
		if to > 0 {
			b.bottom, b.left, b.right = b.rows, min(b.left, from), max(b.right, to)
		}
		for _, cell := range r.cells[from:to] {
			if n, err := strconv.Atoi(Whole(cell).Text); err == nil {
				b.highest = max(b.highest, n)
			}
		}
	}
	return b
}

// admitted returns the least side that a grid may have, from some side on.
func (t *Reader) admitted(side int) int {
	for !t.admits(side) && side < MaxLines {
		side++
	}
	return side
}

// sideOf returns the width of the filled cells if the highest digit agrees with
// that. A sparse grid is 9×9 if it can be, and otherwise as wide as the sheet.
func (t *Reader) sideOf(b box) int {
	width, height := b.right-b.left, b.bottom-b.top
	switch {
	case b.bottom == 0:
		return b.columns
	case t.admits(width) && b.highest == width && (height >= width || width >= 9):
		return width
	case width <= 9 && b.highest <= 9 && min(b.columns, b.rows) >= 9:
		return 9
	case t.admits(b.highest) && width <= b.highest && b.highest <= b.columns && b.highest != b.columns-1:
		return b.highest
	case b.rows == b.columns && b.highest != 9 && t.admits(b.columns) && b.highest < width:
		return b.columns
	}
	return t.admitted(min(max(width, b.highest), b.columns))
}

// windows returns the places for a grid that take in all the filled cells, or
// else leave room for more grids below.
func (t *Reader) windows(b box, side int) (windows []window) {
	if b.bottom == 0 { // nothing is filled
		b.top, b.left = 0, 0
	}
	for top := max(b.top-side+1, 0); top <= b.top && top+side <= b.rows && t.admits(side); top++ {
		end := top + side
		isStacked := b.bottom-b.top > side && b.rows-end >= side && (t.row(end).isEmpty() || top == 0 && t.run(end, side) == side)
		for left := max(b.right-side, 0); left <= b.left && left+side <= b.columns && (end >= b.bottom || isStacked); left++ {
			windows = append(windows, window{top: top, left: left, side: side})
		}
	}
	return windows
}
