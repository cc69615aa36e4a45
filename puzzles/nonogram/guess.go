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

// firstLook returns the grid as line solving leaves it, or blank if that finds a
// contradiction. It takes about a tenth of a second on the largest puzzles, so
// it needs no context. It reports false if a clue is too long for its line.
func firstLook(c Clues) (*line.Grid, bool) {
	if _, found := overlong(c); found {
		return nil, false
	}
	if g := c.grid(); g.Settle(context.Background()) {
		return g, true
	}
	return c.grid(), true
}

// guessLikeliestFirst gives a SAT solver its first guesses, by belief propagation,
// of which the largest puzzles get fewer rounds or none. It adds nothing to the
// formula, so the solver's verdict is still its own.
func guessLikeliestFirst(b *encode.Builder, c Clues, cells []encode.Int) {
	const mostRounds, mostWork = 25, 5_000_000
	g, ok := firstLook(c)
	if !ok || g.Unknown == 0 {
		return
	}
	beliefs := belief.New(g)
	beliefs.Refine(context.Background(), g.Cells, g.Windows(), min(mostRounds, mostWork/(c.places()+c.cells()*g.Colours)))

	type guess struct {
		lit         sat.Lit
		probability float64
	}
	var guesses []guess
	for _, cell := range g.Open() {
		for colour := uint8(1); int(colour) <= g.Colours; colour++ {
			if g.Cells[cell].Allows(colour) {
				guesses = append(guesses, guess{cells[cell].Is(int(colour)), beliefs.Probability(cell, colour)})
			}
		}
	}
	slices.SortStableFunc(guesses, func(p, q guess) int { return cmp.Compare(q.probability, p.probability) })
	for _, guess := range guesses {
		b.Hint(guess.lit)
	}
}
