package line

import "math/bits"

// A Window is the range of positions in its line at which a run can start.
type Window struct{ Earliest, Latest int }

// Windows returns the window of each run in each line of a settled grid.
func (g *Grid) Windows() [][]Window {
	all := make([][]Window, len(g.Lines))
	for i := range g.Lines {
		l := &g.Lines[i]
		g.solve(l, true)
		all[i] = make([]Window, len(l.Lengths))
		// The leftmost arrangement is the one furthest on in the automaton at
		// every cell, and the rightmost the one furthest behind.
		earliest, latest, state := 0, 0, 1
		for j, length := range l.Lengths {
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
			earliest, latest, state = earliest+length, latest+length, state+length+1
		}
	}
	return all
}

// extremes returns the first and the last state that a cell can be in after solve.
func (a *automaton) extremes(t trace, cell int) (first, last int) {
	row := t[(cell+1)*len(a.words):][:len(a.words)]
	low, high := 0, len(row)-1
	for row[low] == 0 {
		low++
	}
	for row[high] == 0 {
		high--
	}
	return low*64 + bits.TrailingZeros64(row[low]), high*64 + bits.Len64(row[high]) - 1
}
