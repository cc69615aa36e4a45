package nonogram

import (
	"cmp"
	"context"
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/belief"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
	"github.com/cluesat/cluesat/sat"
)

const (
	hintRounds = 25

	// maxHinted is the size of the largest model that gets hints. Up to there
	// they take only hundredths of a second, so they need no context.
	maxHinted = 2_000_000
)

// hint starts a SAT solver from the picture that belief propagation suggests.
// It adds nothing to the formula, so the solver's verdict is still its own.
func hint(b *encode.Builder, c Clues, filled []sat.Lit, starts [][]encode.Int) {
	if _, found := overlong(c); found || size(c) > maxHinted {
		return
	}
	g := line.NewGrid(c.Rows, c.Columns)
	if !g.Settle(context.Background()) {
		g.Undo(0) // a near miss is still a good start when some clues are left out
	}
	beliefs := belief.New(g)
	beliefs.Refine(context.Background(), g.Cells, g.Windows(), hintRounds)
	var open []int
	for cell, value := range g.Cells {
		if value == line.Unknown {
			open = append(open, cell)
		}
	}
	slices.SortStableFunc(open, func(p, q int) int { return cmp.Compare(beliefs.Probability(q), beliefs.Probability(p)) })
	for _, cell := range open {
		b.Hint(filled[cell])
	}
	for i := range starts {
		for j, start := range starts[i] {
			for p := start.Min() + 1; p <= beliefs.Starts(i)[j]; p++ {
				b.Hint(start.AtLeast(p))
			}
		}
	}
}
