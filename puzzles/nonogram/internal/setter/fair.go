package setter

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

// The work that Fair allows itself, in cells of solved lines, so that its result
// does not depend on the clock. A hundred million take about a second.
const (
	workToFinish = 300_000_000 // after which it just fills cells in
	workToPolish = 30_000_000  // after which it settles for the best so far
	mostAttempts = 24
)

// A retoucher changes a picture until line solving can rebuild it.
type retoucher struct {
	ctx      context.Context
	random   *rand.Rand
	width    int
	original []uint8
	work     int
}

// Fair returns a picture that line solving can rebuild from its clues, and that
// differs from the given one in as few cells as it can find.
func Fair(ctx context.Context, width int, picture []uint8) ([]uint8, error) {
	t := &retoucher{ctx: ctx, random: rand.New(rand.NewPCG(1, 1)), width: width, original: picture}
	best := t.attempt()
	for attempts := 1; attempts < mostAttempts && len(t.changes(best)) > 1 && t.within(workToPolish); attempts++ {
		if other := t.attempt(); len(t.changes(other)) < len(t.changes(best)) {
			best = other
		}
	}
	// Where there are few enough ways to change fewer cells, try them all.
	work, choices := t.solve(picture).Work, len(picture)*int(slices.Max(picture))
	for n := 1; n < len(t.changes(best)); n++ {
		work = work * choices / n
		if work > workToPolish {
			break
		}
		if other := slices.Clone(picture); t.search(other, 0, n) {
			best = other
		}
	}
	return best, ctx.Err()
}

func (t *retoucher) within(work int) bool { return t.work < work && t.ctx.Err() == nil }

func (t *retoucher) changes(picture []uint8) (cells []int) {
	for cell, colour := range picture {
		if colour != t.original[cell] {
			cells = append(cells, cell)
		}
	}
	return cells
}

// solve returns a picture's puzzle as line solving leaves it.
func (t *retoucher) solve(picture []uint8) *line.Grid {
	g := line.NewGrid(line.Clues(t.width, picture))
	g.Settle(t.ctx)
	t.work += g.Work + 2*len(picture)
	return g
}

// attempt makes changes until the picture is fair, and then takes back those that are not needed.
func (t *retoucher) attempt() []uint8 {
	picture := slices.Clone(t.original)
	for g := t.solve(picture); g.Unknown > 0 && t.ctx.Err() == nil; g = t.solve(picture) {
		if t.within(workToFinish) {
			t.unstick(g, picture)
		} else {
			thicken(t.random, g, picture)
		}
	}
	changes := t.changes(picture)
	for _, i := range t.random.Perm(len(changes)) {
		if !t.within(workToFinish) {
			break
		}
		cell, changed := changes[i], picture[changes[i]]
		picture[cell] = t.original[cell]
		if t.solve(picture).Unknown > 0 {
			picture[cell] = changed
		}
	}
	return picture
}

// search makes a picture fair by changing exactly n cells from a given one on, if it can.
func (t *retoucher) search(picture []uint8, from, n int) bool {
	if n == 0 {
		return t.solve(picture).Unknown == 0
	}
	highest := slices.Max(t.original)
	for cell := from; cell < len(picture) && t.ctx.Err() == nil; cell++ {
		for colour := range highest + 1 {
			picture[cell] = colour
			if colour != t.original[cell] && t.search(picture, cell+1, n-1) {
				return true
			}
		}
		picture[cell] = t.original[cell]
	}
	return false
}

// unstick makes the most fruitful change among the open cells, again and again, and
// solves on from there. A change may undo an earlier deduction, so the caller
// must start afresh to be sure.
func (t *retoucher) unstick(g *line.Grid, picture []uint8) {
	const fewestTrials, trialsByOpenCells = 6, 100_000
	for open := g.Open(); len(open) > 0 && t.within(workToFinish); {
		g.Work = len(open)
		var best change
		for i := range min(len(open), max(fewestTrials, trialsByOpenCells/len(open))) {
			j := i + t.random.IntN(len(open)-i)
			open[i], open[j] = open[j], open[i]
			if c := t.bestChange(g, picture, open[i]); c.worth > best.worth {
				best = c
			}
		}
		if best.worth > 0 {
			t.apply(g, picture, best.cell, best.colour)
		}
		t.work += g.Work
		open = slices.DeleteFunc(open, func(cell int) bool { return g.Cells[cell].Known() })
	}
}

// bestChange tries the other colours that an open cell allows. What counts is how
// many cells that decides, and then how well the colour blends in. Of the changes
// that decide nothing, only filling a cell has worth, since that must come to an end.
func (t *retoucher) bestChange(g *line.Grid, picture []uint8, cell int) (best change) {
	const worthOfACell = 8
	was, unknown := picture[cell], g.Unknown
	for colour := range uint8(g.Colours + 1) {
		if colour == was || !g.Cells[cell].Allows(colour) {
			continue
		}
		g.Suppose(func() {
			t.apply(g, picture, cell, colour)
			worth := worthOfACell*(unknown-g.Unknown) + neighboursWith(colour, picture, t.width, cell) + 1
			if worth > best.worth && (g.Unknown < unknown || was == 0) {
				best = change{cell, worth, colour}
			}
			picture[cell] = was
			g.Reclue(cell, picture)
		})
	}
	return best
}

func (t *retoucher) apply(g *line.Grid, picture []uint8, cell int, colour uint8) {
	picture[cell] = colour
	g.Reclue(cell, picture)
	g.Settle(t.ctx)
}
