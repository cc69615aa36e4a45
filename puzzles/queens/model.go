package queens

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/sat"
)

// rowName names the answer: for each column, its queen's row from 1, or 0 if it has none.
const rowName = "row"

// A grid has a literal for each square, by column and then row, that says a queen stands there.
type grid [][]sat.Lit

func model(b *encode.Builder, in Instance) {
	queen, emptyColumn := make(grid, in.Width), b.Bools(in.Width)
	rows := make([][]sat.Lit, in.Height)
	rising, falling := make([][]sat.Lit, in.Width+in.Height), make([][]sat.Lit, in.Width+in.Height)
	for x := range queen {
		queen[x] = b.Bools(in.Height)
		// OneOf also says that a column has one queen at most.
		b.Answer(rowName, b.OneOf(0, append([]sat.Lit{emptyColumn[x]}, queen[x]...)))
		for y, q := range queen[x] {
			rows[y] = append(rows[y], q)
			rising[x-y+in.Height] = append(rising[x-y+in.Height], q)
			falling[x+y] = append(falling[x+y], q)
		}
	}
	emptyRow := b.Bools(in.Height)
	b.Rule("one queen a row at most", func() {
		for y, row := range rows {
			b.ExactlyOne(append(row, emptyRow[y])...)
		}
	})
	b.Rule("one queen a diagonal at most", func() {
		for _, diagonal := range slices.Concat(rising, falling) {
			b.AtMostOne(diagonal...)
		}
	})
	b.Clue(fmt.Sprintf("%d queens", in.Queens), func() {
		b.Exactly(sat.Tally(sat.Negate(emptyColumn)...), in.Queens)
		// Counting the rows as well spares the solver a pigeonhole proof.
		b.Exactly(sat.Tally(sat.Negate(emptyRow)...), in.Queens)
	})
	offerShortcuts(b, in, queen, emptyColumn)
	hintScattered(b, queen)
}

// hintScattered has the solver try the squares in a fixed random order. Filling
// the board from one side leaves the last columns no safe square.
func hintScattered(b *encode.Builder, queen grid) {
	all := slices.Concat(queen...)
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	b.Hint(all...)
}

func read(_ Instance, values decode.Values) Placement {
	queens := make(Placement, 0, len(values[rowName]))
	for column, row := range values[rowName] {
		if row > 0 {
			queens = append(queens, puzzlekit.Square{Column: column, Row: row - 1})
		}
	}
	return queens
}

func fact(_ Instance, _ string, column, row int) string {
	if row == 0 {
		return fmt.Sprintf("no queen in the column of %v", puzzlekit.Square{Column: column})
	}
	return fmt.Sprintf("a queen on %v", puzzlekit.Square{Column: column, Row: row - 1})
}

func size(in Instance) int {
	const perSquare, perCountedLine = 20, 6
	counting := func(lines int) int { return perCountedLine * lines * max(min(in.Queens, lines-in.Queens, 1000), 0) }
	return perSquare*in.Width*in.Height + counting(in.Width) + counting(in.Height)
}
