package nonogram

import (
	"context"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

const mostPivots = 16

// pivotCells returns the first few cells that line solving leaves open. The
// others would not tell one solution from another.
func pivotCells(c Clues) (cells []int) {
	if cause(c) != "" {
		return nil
	}
	g := line.NewGrid(c.Rows, c.Columns)
	g.Settle(context.Background())
	for cell, value := range g.Cells {
		if value == line.Unknown && len(cells) < mostPivots {
			cells = append(cells, cell)
		}
	}
	return cells
}

func pivots(c Clues) (all []cluesat.Pivot[Picture]) {
	for _, cell := range pivotCells(c) {
		all = append(all, cluesat.Pivot[Picture]{Name: filledName, Index: cell, Of: func(p Picture) int { return bit(p[cell]) }})
	}
	return all
}

func bit(filled bool) int {
	if filled {
		return 1
	}
	return 0
}
