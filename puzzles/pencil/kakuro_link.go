package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

var innerBlocks = grid.Listing{
	Code: link.Blocks, Values: 3,
	Read:  func(c *grid.Clue, values []int) { c.Numbers = []int{linkedSum(values[1]), linkedSum(values[2])} },
	Write: func(c grid.Clue, values []int) { values[0], values[1], values[2] = 1, c.Numbers[0], c.Numbers[1] },
}

// outerBlocks has a sum for each column, and then each row, that starts with a white cell.
func outerBlocks(b *grid.Board, body *link.Body) {
	var heads []grid.Place
	outside := b.Margin()
	for _, p := range outside {
		if !b.Clued(b.Facing(p)[0]) {
			heads = append(heads, p)
		}
	}
	if body.Reading() {
		for _, p := range append(outside, grid.Cell(-1, -1)) {
			b.Put(grid.Clue{At: p, Numbers: []int{grid.Unknown, grid.Unknown}})
		}
	}
	which := func(c grid.Clue) int { return min(c.At.Row()+1, 1) } // down above the board, across beside it
	grid.Listing{
		Code:   link.Sums,
		Places: func(*grid.Board) []grid.Place { return heads },
		Read: func(c *grid.Clue, values []int) {
			c.Numbers = []int{grid.Unknown, grid.Unknown}
			c.Numbers[which(*c)] = linkedSum(values[0])
		},
		Write: func(c grid.Clue, values []int) { values[0] = c.Numbers[which(c)] },
	}.Part(b, body)
}

// linkedSum reads a sum of 0 as none, as puzz.link does.
func linkedSum(value int) int {
	if value <= 0 {
		return grid.Unknown
	}
	return value
}
