// Package line solves a nonogram one row or column at a time. It is exact: it
// finds every cell that a line's clue and known cells force, in time
// proportional to the line's length, and never lists arrangements.
package line

import "context"

// A Cell is what is known about one square.
type Cell uint8

// The values of a Cell.
const (
	Unknown Cell = iota
	Filled
	Empty
)

// A Line is a row or a column, whose cells are Cells[First+i*Stride] of its grid
// for i below Length.
type Line struct {
	Clue                  []int
	First, Stride, Length int

	automaton automaton
	stale     bool // it is in the queue
}

// A Grid is a partly solved nonogram.
type Grid struct {
	Width, Height int
	Cells         []Cell // row by row; change them with Set
	Lines         []Line // the rows, then the columns

	known []int32 // the cells that have a value, oldest first
	queue []int   // the lines with a cell that changed since they were solved
	cells []Cell  // scratch: a copy of one line
	trace trace   // scratch
}

// NewGrid returns a grid of unknown cells. It needs at least one row and one
// column, and runs of positive length.
func NewGrid(rows, columns [][]int) *Grid {
	width, height := len(columns), len(rows)
	g := &Grid{
		Width: width, Height: height,
		Cells: make([]Cell, width*height),
		Lines: make([]Line, 0, width+height),
		known: make([]int32, 0, width*height),
		cells: make([]Cell, max(width, height)),
	}
	for y, clue := range rows {
		g.Lines = append(g.Lines, Line{Clue: clue, First: y * width, Stride: 1, Length: width})
	}
	for x, clue := range columns {
		g.Lines = append(g.Lines, Line{Clue: clue, First: x, Stride: width, Length: height})
	}
	for i := range g.Lines {
		g.Lines[i].automaton = newAutomaton(g.Lines[i].Clue)
		g.enqueue(i)
	}
	return g
}

// Known returns how many cells have a value.
func (g *Grid) Known() int { return len(g.known) }

// Set gives a value to an unknown cell.
func (g *Grid) Set(cell int, value Cell) {
	g.Cells[cell] = value
	g.known = append(g.known, int32(cell))
	g.enqueue(cell / g.Width)
	g.enqueue(g.Height + cell%g.Width)
}

// Undo returns to a settled grid, named by what Known was then.
func (g *Grid) Undo(known int) {
	for _, cell := range g.known[known:] {
		g.Cells[cell] = Unknown
	}
	g.known = g.known[:known]
	for _, i := range g.queue {
		g.Lines[i].stale = false
	}
	g.queue = g.queue[:0]
}

// Settle solves lines until none yields another cell. It reports false if some
// line cannot be completed, or if ctx ends first.
func (g *Grid) Settle(ctx context.Context) bool {
	for next := 0; next < len(g.queue); next++ {
		if next%256 == 0 && ctx.Err() != nil {
			return false
		}
		l := &g.Lines[g.queue[next]]
		cells, ok := g.solve(l)
		if !ok {
			return false
		}
		for i, value := range cells {
			if cell := l.First + i*l.Stride; value != g.Cells[cell] {
				g.Set(cell, value)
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
func (g *Grid) solve(l *Line) ([]Cell, bool) {
	cells := g.cells[:l.Length]
	for i := range cells {
		cells[i] = g.Cells[l.First+i*l.Stride]
	}
	return cells, l.automaton.solve(cells, &g.trace)
}

// A Window is the range of positions in its line at which a run can start.
type Window struct{ Earliest, Latest int }

// Windows returns the window of each run in each line of a settled grid.
func (g *Grid) Windows() [][]Window {
	all := make([][]Window, len(g.Lines))
	for i := range g.Lines {
		l := &g.Lines[i]
		g.solve(l)
		all[i] = make([]Window, len(l.Clue))
		// The leftmost arrangement is the one furthest on in the automaton at
		// every cell, and the rightmost the one furthest behind.
		earliest, latest, state := 0, 0, 1
		for j, length := range l.Clue {
			for ; ; earliest++ {
				if _, last := l.automaton.extremes(g.trace, earliest); last >= state {
					break
				}
			}
			for ; ; latest++ {
				if first, _ := l.automaton.extremes(g.trace, latest); first >= state {
					break
				}
			}
			all[i][j] = Window{earliest, latest}
			earliest, latest, state = earliest+length+1, latest+length+1, state+length+1
		}
	}
	return all
}
