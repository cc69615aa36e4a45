package pencil

import (
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/grid"
)

// Kakuro is a crossword of sums. Its first row and column of blocks lie outside the board.
var Kakuro = &grid.Genre{
	Name: "kakuro", Family: grid.DigitFamily, Summary: "fill the white cells with digits from 1 to 9",
	Cells: grid.Digits(9),
	Clues: []grid.Kind{sumBlock},
	Rules: []grid.Rule{
		grid.Each("no digit repeats in a run of white cells", runs, func(_ *grid.Board, r run) grid.Constraint {
			return grid.Distinct(r.cells...)
		}),
		grid.Each("a number is the sum of the run after it", runs, func(b *grid.Board, r run) grid.Constraint {
			if r.sum == grid.Unknown {
				return grid.Constraint{}
			}
			return grid.Cage(r.sum, r.cells...).Of(fmt.Sprintf("the %d %s from %v", r.sum, r.way, r.cells[0]))
		}),
	},
	Links:   []grid.Link{grid.PuzzLink("kakuro", innerBlocks.Part, outerBlocks)},
	Maker:   kakuroMaker,
	Example: `x 4\ 11\ x/\3 . . 4\/\8 . . ./x \8 . .`,
}

// A sumBlock has the sum down, and then the sum across.
var sumBlock = grid.Kind{
	Typed: "a block, as its sums down and across like `16\\7`, `16\\` or `\\7`, or as `x`",
	On:    grid.InCell | grid.AtTop | grid.AtLeft | grid.AtTopLeft, Mark: grid.Always(grid.Empty), Stays: true,
	Least: 1, Most: 45, Several: 2, Join: `\`, Bare: "x", Look: grid.Split,
}

// A run is the white cells from one block to the next.
type run struct {
	cells []grid.Place
	way   string
	sum   int
}

func runs(b *grid.Board) (all []run) {
	for i, d := range []grid.Direction{grid.Down, grid.Right} {
		for _, first := range b.Cells() {
			before := first.Step(d.Opposite())
			if b.Clued(first) || b.Has(before) && !b.Clued(before) {
				continue
			}
			r := run{b.Ray(before, d), []string{"down", "across"}[i], grid.Unknown}
			if end := slices.IndexFunc(r.cells, b.Clued); end >= 0 {
				r.cells = r.cells[:end]
			}
			if b.Clued(before) {
				r.sum = b.ClueAt(before).Numbers[i]
			}
			all = append(all, r)
		}
	}
	return all
}
