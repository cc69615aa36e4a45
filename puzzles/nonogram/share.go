package nonogram

import (
	"cmp"
	"math"
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/pivot"
)

// pivotCells returns the few cells that are most in doubt. Most of the others
// would not tell one solution from another.
func pivotCells(c Clues) []int {
	const mostPivots = 24
	open, beliefs := firstLook(c)
	sureness := func(cell int) float64 { return math.Abs(beliefs.Probability(cell) - 0.5) }
	slices.SortStableFunc(open, func(p, q int) int { return cmp.Compare(sureness(p), sureness(q)) })
	return open[:min(len(open), mostPivots)]
}

func pivots(c Clues) (all []cluesat.Pivot[Picture]) {
	for _, cell := range pivotCells(c) {
		all = append(all, pivot.Bool(filledName, cell, func(p Picture) bool { return p[cell] }))
	}
	return all
}
