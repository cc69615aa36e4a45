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

// firstLook returns the cells that line solving leaves open, and beliefs about
// them. It takes about a tenth of a second on the largest puzzles, which get
// fewer rounds of belief propagation or none, so it needs no context.
func firstLook(c Clues) (open []int, beliefs *belief.Network) {
	const mostRounds, mostWork = 25, 5_000_000
	if _, found := overlong(c); found {
		return nil, nil
	}
	ctx, g := context.Background(), line.NewGrid(c.Rows, c.Columns)
	if !g.Settle(ctx) {
		g.Undo(0) // a near miss is still a good start when some clues are left out
	}
	for cell, value := range g.Cells {
		if value == line.Unknown {
			open = append(open, cell)
		}
	}
	if open == nil {
		return nil, nil
	}
	beliefs = belief.New(g)
	beliefs.Refine(ctx, g.Cells, g.Windows(), min(mostRounds, mostWork/(c.places()+c.cells())))
	return open, beliefs
}

// hint has a SAT solver fill the likeliest cells first. It adds nothing to the
// formula, so the solver's verdict is still its own.
func hint(b *encode.Builder, c Clues, filled []sat.Lit) {
	open, beliefs := firstLook(c)
	slices.SortStableFunc(open, func(p, q int) int { return cmp.Compare(beliefs.Probability(q), beliefs.Probability(p)) })
	for _, cell := range open {
		b.Hint(filled[cell])
	}
}
