package nonogram

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/sizes"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/setter"
)

const usualSide = 30

// fromFlag names the picture to take the clues from.
const fromFlag = "from"

func generate(ctx context.Context, r cluesat.Recipe) (Clues, error) {
	width, height, err := sizes.Board(r, usualSide, MaxSide)
	if err != nil {
		return Clues{}, err
	}
	if path, given := r.Flags[fromFlag]; given {
		c, err := cluesOfPNG(ctx, path, r.Width, r.Height)
		if err != nil {
			return c, err
		}
		r.Note(uniqueness(ctx, c))
		return c, ctx.Err()
	}
	filled, err := setter.Picture(ctx, r.Rand, width, height)
	if err != nil {
		return Clues{}, err
	}
	return cluesOf(width, filled), nil
}

func cluesOf(width int, p Picture) Clues {
	rows, columns := line.Clues(width, p)
	return Clues{Rows: rows, Columns: columns}
}

// uniqueness says whether clues that have a solution have only that one. It
// gives up after a while, so that a hard picture does not hold back its clues.
func uniqueness(ctx context.Context, c Clues) string {
	const patience = 10 * time.Second
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	solutions := 0
	for _, err := range native(ctx, c, cluesat.Work{}) {
		if err != nil {
			return "unknown: the search for a second solution did not finish; `solve --limit 2` will go on for longer"
		}
		if solutions++; solutions == 2 {
			return "multiple: these clues fit more than one picture; `explain` shows where they differ"
		}
	}
	return "unique: these clues fit only this picture"
}

// sample returns the clues of a small random picture, sometimes spoiled.
func sample(random *rand.Rand) string {
	width, height := 1+random.IntN(8), 1+random.IntN(8)
	p := make(Picture, width*height)
	for cell := range p {
		p[cell] = random.IntN(5) < 2
	}
	c := cluesOf(width, p)
	switch i, j := random.IntN(height), random.IntN(height); random.IntN(8) {
	case 0, 1: // the totals still agree
		c.Rows[i], c.Rows[j] = c.Rows[j], c.Rows[i]
	case 2:
		c.Rows[i] = append(c.Rows[i], 1)
	}
	return spell(c)
}
