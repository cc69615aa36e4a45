package sudoku

import (
	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// digitName names the answer: the cells' digits, row by row.
const digitName = "cell"

func model(b *encode.Builder, in Instance) {
	side := in.Givens.Side()
	b.Prefer(encode.Direct)
	cells := b.Ints(side*side, 1, side)
	b.Answer(digitName, cells...)

	for cell, digit := range in.Givens {
		if digit != 0 {
			b.Clue(fact(in, digitName, cell, int(digit)), func() { b.Clause(cells[cell].Is(int(digit))) })
		}
	}
	houses := in.Givens.shape().Houses()
	for kind := range 3 {
		b.Rule("each "+houseKind(kind)+" holds each digit once", func() {
			places := make([]sat.Lit, side)
			for _, house := range houses[kind*side:][:side] {
				for digit := 1; digit <= side; digit++ {
					for i, cell := range house {
						places[i] = cells[cell].Is(digit)
					}
					b.ExactlyOne(places...)
				}
			}
		})
	}
}

func read(_ Instance, values decode.Values) Grid {
	var g Grid
	for _, digit := range values[digitName] {
		g = append(g, uint8(min(max(digit, 0), 255)))
	}
	return g
}

// size is that of the empty grid. Each variable is in four exactly-one
// constraints, which take about seven literals for each of their variables.
func size(in Instance) int { return 4 * 7 * len(in.Givens) * in.Givens.Side() }
