// Package line solves a nonogram one row or column at a time. It is exact: it
// rules out every colour that a line's clue and cells forbid, in time
// proportional to the line's length, and never lists arrangements.
//
// Black and white is the case of one colour.
package line

import (
	"context"
	"slices"
)

// A Line is a row or a column, whose cells are Cells[First+i*Stride] of its grid
// for i below Length.
type Line struct {
	Clue
	First, Stride, Length int

	automaton automaton
	stale     bool // it is in the queue
}

// A Grid is a partly solved nonogram.
type Grid struct {
	Width, Height int
	Colours       int    // the highest in the clues, and at least 1
	Cells         []Cell // row by row; change them with Set
	Lines         []Line // the rows, then the columns
	Unknown       int    // how many cells still have a choice
	Work          int    // how many cells the lines solved so far had

	queue []int  // the lines with a cell that changed since they were solved
	cells []Cell // scratch: a copy of one line
	trace trace  // scratch

	supposing int         // how many calls of Suppose are under way
	trail     []narrowing // what they will take back
}

type narrowing struct {
	cell int
	was  Cell
}

// NewGrid returns a grid of unknown cells. It needs at least one row and one
// column, and runs of positive length.
func NewGrid(rows, columns []Clue) *Grid {
	width, height := len(columns), len(rows)
	g := &Grid{
		Width: width, Height: height, Colours: 1, Unknown: width * height,
		Lines: make([]Line, 0, width+height),
		cells: make([]Cell, max(width, height)),
	}
	for y, clue := range rows {
		g.Lines = append(g.Lines, Line{Clue: clue, First: y * width, Stride: 1, Length: width})
	}
	for x, clue := range columns {
		g.Lines = append(g.Lines, Line{Clue: clue, First: x, Stride: width, Length: height})
	}
	for i := range g.Lines {
		for _, colour := range g.Lines[i].Colours {
			g.Colours = max(g.Colours, int(colour))
		}
	}
	for i := range g.Lines {
		g.Lines[i].automaton = newAutomaton(g.Lines[i].Clue, g.Colours)
		g.enqueue(i)
	}
	g.Cells = slices.Repeat([]Cell{Any(g.Colours)}, width*height)
	return g
}

// Open lists the cells that still have a choice.
func (g *Grid) Open() []int {
	open := make([]int, 0, g.Unknown)
	for cell := 0; len(open) < g.Unknown; cell++ {
		if !g.Cells[cell].Known() {
			open = append(open, cell)
		}
	}
	return open
}

// Set narrows an unknown cell to some of its colours.
func (g *Grid) Set(cell int, value Cell) {
	g.narrow(cell, value)
	g.enqueue(cell / g.Width)
	g.enqueue(g.Height + cell%g.Width)
}

func (g *Grid) narrow(cell int, value Cell) {
	if g.supposing > 0 {
		g.trail = append(g.trail, narrowing{cell, g.Cells[cell]})
	}
	g.Cells[cell] = value
	if value.Known() {
		g.Unknown--
	}
}

// Suppose calls try on a settled grid, and then takes back what that did to the cells.
func (g *Grid) Suppose(try func()) {
	kept, unknown := len(g.trail), g.Unknown
	g.supposing++
	try()
	g.supposing--
	for _, step := range slices.Backward(g.trail[kept:]) {
		g.Cells[step.cell] = step.was
	}
	for _, i := range g.queue {
		g.Lines[i].stale = false
	}
	g.trail, g.queue, g.Unknown = g.trail[:kept], g.queue[:0], unknown
}

// Reclue gives the row and the column of a cell the clues that they have in a picture.
func (g *Grid) Reclue(cell int, picture []uint8) {
	for _, i := range [...]int{cell / g.Width, g.Height + cell%g.Width} {
		l := &g.Lines[i]
		l.Clue = new(Clue).extend(picture[l.First:], l.Stride, l.Length)
		l.automaton = newAutomaton(l.Clue, g.Colours)
		g.enqueue(i)
	}
}

// Settle solves lines until none narrows another cell. It reports false if some
// line cannot be completed, or if ctx ends first.
func (g *Grid) Settle(ctx context.Context) bool {
	for next := 0; next < len(g.queue); next++ {
		if next%256 == 0 && ctx.Err() != nil {
			return false
		}
		l, firstCrossing := &g.Lines[g.queue[next]], 0
		if g.queue[next] < g.Height {
			firstCrossing = g.Height
		}
		cells, ok := g.solve(l, false)
		if !ok {
			return false
		}
		for i, value := range cells {
			if cell := l.First + i*l.Stride; value != g.Cells[cell] {
				g.narrow(cell, value)
				g.enqueue(firstCrossing + i)
			}
		}
		l.stale = false
	}
	g.queue = g.queue[:0]
	return true
}

func (g *Grid) enqueue(i int) {
	if !g.Lines[i].stale {
		g.Lines[i].stale = true
		g.queue = append(g.queue, i)
	}
}

// solve returns a solved copy of a line's cells, valid until the next call.
func (g *Grid) solve(l *Line, traceWanted bool) ([]Cell, bool) {
	cells := g.cells[:l.Length]
	for i := range cells {
		cells[i] = g.Cells[l.First+i*l.Stride]
	}
	g.Work += l.Length
	return cells, l.automaton.solve(cells, &g.trace, traceWanted)
}
