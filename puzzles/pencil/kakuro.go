package pencil

import (
	"fmt"
	"strconv"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// Kakuro is a crossword of sums. Its first row and column of blocks lie outside the board.
var Kakuro = &grid.Genre{
	Name: "kakuro", Family: grid.DigitFamily, Summary: "fill the white cells with digits from 1 to 9",
	Cells: grid.Digits(9),
	Clues: []grid.Kind{sumBlock},
	Rules: []grid.Rule{
		grid.Each("no digit repeats in a run of white cells", (*grid.Board).Runs, func(_ *grid.Board, run []grid.Place) grid.Constraint {
			return grid.Distinct(run...)
		}),
		{Name: "a number is the sum of the run after it", State: runSums},
	},
	Links:   []grid.Link{grid.PuzzLink("kakuro", innerBlocks.Part, outerBlocks)},
	Maker:   kakuroMaker,
	Example: `x 4\ 11\ x/\3 . . 4\/\8 . . ./x \8 . .`,
}

// A sumBlock has the sum down, and then the sum across.
var sumBlock = grid.Kind{
	Typed: "a block, as its sums down and across like `16\\7`, `16\\` or `\\7`, or as `x`",
	On:    grid.InCell | grid.AtTop | grid.AtLeft | grid.AtTopLeft, Mark: grid.Always(grid.Empty), Stays: true,
	Least: 1, Most: 45, Several: 2, Join: `\`, Bare: "x", Look: drawSums,
}

func runSums(b *grid.Board, require func(grid.Constraint)) {
	for i, line := range b.Lines() {
		way, back, which := "across", grid.Left, 1
		if i >= b.Height {
			way, back, which = "down", grid.Up, 0
		}
		for _, run := range b.RunsIn(line) {
			if sums := b.ClueAt(run[0].Step(back)).Numbers; sums != nil && sums[which] != grid.Unknown {
				require(grid.Cage(sums[which], run...).Of(fmt.Sprintf("the %d %s from %v", sums[which], way, run[0])))
			}
		}
	}
}

// drawSums draws a clue's two numbers in white, below and above the diagonal of a dark cell.
func drawSums(p grid.Pen, c grid.Clue, text string) {
	p.Rect(p.At.X-0.485, p.At.Y-0.485, 0.97, 0.97, grid.Slate)
	if text != "" {
		p.Line(0.025, draw.Paper, p.Off(-0.48, -0.48), p.Off(0.48, 0.48))
	}
	for i, aside := range []float64{-0.21, 0.21} {
		if c.Numbers[i] != grid.Unknown {
			p.Moved(aside, -aside).Write(strconv.Itoa(c.Numbers[i]), 0.36, draw.Paper)
		}
	}
}
