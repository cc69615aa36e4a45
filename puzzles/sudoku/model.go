package sudoku

import (
	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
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
	for kind, houses := range in.houses() {
		b.Rule("each "+in.houseKind(kind)+" holds each digit once", func() {
			var digits []encode.Int
			for _, house := range houses {
				digits = digits[:0]
				for _, cell := range house {
					digits = append(digits, cells[cell])
				}
				b.AllDifferent(digits...)
			}
		})
	}
	if in.rules != nil {
		in.rules.Post(b, cells)
	}
}

func read(_ Instance, values decode.Values) Grid {
	var g Grid
	for _, digit := range values[digitName] {
		g = append(g, uint8(min(max(digit, 0), 255)))
	}
	return g
}

// size is that of the empty grid and any clues. Each variable is in four exactly-one
// constraints, which take about seven literals for each of their variables.
func size(in Instance) int {
	literals := 4 * 7 * len(in.Givens) * in.Givens.Side()
	if in.rules != nil {
		literals += in.rules.Size()
	}
	return literals
}
