package sudoku

import (
	"slices"

	"github.com/cluesat/cluesat"
)

// pivots are some empty cells, spread over the grid.
func pivots(in Instance) []cluesat.Pivot[Grid] {
	const wanted = 16
	var all, chosen []cluesat.Pivot[Grid]
	for cell, digit := range in.Givens {
		if digit == 0 {
			all = append(all, cluesat.Pivot[Grid]{Name: digitName, Index: cell, Of: func(g Grid) int { return int(g[cell]) }})
		}
	}
	for run := range slices.Chunk(all, max(1, len(all)/wanted)) {
		chosen = append(chosen, run[0])
	}
	return chosen
}
