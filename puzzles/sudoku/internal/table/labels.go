package table

import (
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

// labelled finds a grid by the labels on its columns, its rows or both.
func (t *Reader) labelled() (window, bool) {
	top := t.firstFilled()
	if t.row(top).cells == nil {
		return window{}, false
	}
	from, to := t.rows[top].filled()
	for _, corner := range []int{0, 1} {
		if w, ok := t.underHeader(top, from+corner, to); ok {
			return w, true
		}
	}
	return t.besideLabels(top)
}

func (t *Reader) firstFilled() (n int) {
	for t.row(n).cells != nil && t.row(n).isEmpty() {
		n++
	}
	return n
}

// underHeader takes some cells of a row for the labels of columns, if they count
// up and just as many rows follow.
func (t *Reader) underHeader(header, from, to int) (window, bool) {
	r := t.rows[header]
	labels := r.cells[min(from, to):to]
	if len(labels) < 2 || len(r.line.Text) < 2*len(labels)-1 || !t.admits(len(labels)) || countUp(labels) != len(labels) {
		return window{}, false
	}
	w := window{top: header + 1, left: from, side: len(labels)}
	last, next := t.row(header+w.side), t.row(w.top+w.side)
	if last.cells == nil {
		return w, false
	}
	w.left += len(last.cells) - len(r.cells) // a header may leave out its corner
	if w.left < 0 {
		return w, false
	}
	w.hasRowLabels = w.left > 0 && countUp(t.column(w.top, w.left-1)) == w.side
	if w.hasRowLabels {
		return w, true
	}
	endsThere := next.isEmpty() || next.afterGap && !last.afterGap || next.line.Text == r.line.Text
	return w, endsThere && (!last.isEmpty() || !t.couldBeCells(labels, window{top: header, left: from, side: w.side}))
}

// besideLabels takes the first column for the labels of rows, if it counts up
// to just as many as there are columns after it.
func (t *Reader) besideLabels(top int) (window, bool) {
	from, _ := t.rows[top].filled()
	labels := t.column(top, from)
	w := window{top: top, left: from + 1, side: countUp(labels), hasRowLabels: true}
	if !t.admits(w.side) || len(t.rows[top].cells) < w.left+w.side {
		return w, false
	}
	if next := t.row(top + w.side); !next.afterGap && !next.isEmpty() && countUp(t.column(top+w.side, from)) != w.side {
		return w, false
	}
	reach := 0
	for _, r := range t.rows[top : top+w.side] {
		_, to := r.filled()
		reach = max(reach, to-w.left)
	}
	return w, reach == w.side || reach < w.side && !t.couldBeCells(labels, window{top: top, left: from, side: w.side})
}

// couldBeCells reports whether labels make as much sense as the edge of a grid.
func (t *Reader) couldBeCells(labels []puzzlekit.Span, grid window) bool {
	cells, err := t.cut(grid)
	return err == nil && labels[0].Text == "1" && !t.Clashes(cells)
}

// column returns the cells of a column from some row down, for as long as they
// might be labels, and one more.
func (t *Reader) column(top, column int) (cells []puzzlekit.Span) {
	for r := t.row(top); len(r.cells) > column && countUp(cells) == len(cells); r = t.row(top + len(cells)) {
		cells = append(cells, r.cells[column])
	}
	return cells
}

// countUp returns how many of the first cells count up from 0, 1 or A, as do V1, V2, V3.
func countUp(cells []puzzlekit.Span) int {
	if len(cells) == 0 {
		return 0
	}
	first := cells[0].Text
	label := func(i int) string { return string(rune(first[0]) + rune(i)) }
	if first != "A" && first != "a" {
		if !strings.HasSuffix(first, "0") && !strings.HasSuffix(first, "1") {
			return 0
		}
		prefix, start := first[:len(first)-1], int(first[len(first)-1]-'0')
		label = func(i int) string { return prefix + strconv.Itoa(start+i) }
	}
	for i, cell := range cells {
		if cell.Text != label(i) {
			return i
		}
	}
	return len(cells)
}
