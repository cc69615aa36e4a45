package queens

import (
	"fmt"

	"github.com/cluesat/cluesat/puzzlekit"
)

func check(in Instance, queens Placement) error {
	if len(queens) != in.Queens {
		return fmt.Errorf("there are %d queens, not %d", len(queens), in.Queens)
	}
	// One bit for each line of each kind, so that a million queens take linear time.
	lines := in.Width + in.Height
	taken := make([]uint8, lines)
	for i, q := range queens {
		if !q.On(in.Width, in.Height) {
			return fmt.Errorf("%v is off the %dx%d board", q, in.Width, in.Height)
		}
		if i > 0 && q.Column < queens[i-1].Column {
			return fmt.Errorf("%v should come before %v, in column order", q, queens[i-1])
		}
		for kind, line := range linesThrough(in, q) {
			if taken[line]>>kind&1 == 1 {
				return clash(in, queens, q, kind)
			}
			taken[line] |= 1 << kind
		}
	}
	return nil
}

var kindsOfLine = [...]string{"column", "row", "diagonal", "diagonal"}

// linesThrough numbers the line of each kind that passes through q.
func linesThrough(in Instance, q puzzlekit.Square) [len(kindsOfLine)]int {
	return [...]int{q.Column, q.Row, q.Column + q.Row, q.Column - q.Row + in.Height}
}

// clash names the first queen that shares a line of that kind with q.
func clash(in Instance, queens Placement, q puzzlekit.Square, kind int) error {
	for linesThrough(in, queens[0])[kind] != linesThrough(in, q)[kind] {
		queens = queens[1:]
	}
	return fmt.Errorf("%v and %v share a %s", queens[0], q, kindsOfLine[kind])
}

func cause(in Instance) string {
	switch {
	case in.Queens > in.Width:
		return fmt.Sprintf("%d queens need a column each, and the board is %d wide", in.Queens, in.Width)
	case in.Queens > in.Height:
		return fmt.Sprintf("%d queens need a row each, and the board is %d high", in.Queens, in.Height)
	}
	return ""
}
