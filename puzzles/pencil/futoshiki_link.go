package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// linkedInequalities is unequal's list of cells. Each has its digit or 0, and a
// letter for each neighbour that is smaller or, in the adjacent mode, consecutive.
func linkedInequalities(b *grid.Board, body *link.Body) {
	for _, cell := range b.Cells() {
		digit := max(b.ClueAt(cell).Number(), 0)
		body.Number(&digit)
		if body.Reading() && digit > 0 {
			b.Put(grid.Clue{At: cell, Numbers: []int{digit}})
		}
		for i, d := range grid.Directions {
			sign := rune(grid.Arrows[i])
			if adjacent.Of(b) != 0 {
				sign = 'o'
			}
			linkedSign(b, body, "URDL"[i:i+1], grid.Clue{At: cell.Side(d), Sign: sign})
		}
		if body.More(true) {
			body.Literal(",")
		}
	}
}

func linkedSign(b *grid.Board, body *link.Body, letter string, c grid.Clue) {
	present := b.ClueAt(c.At).Sign == c.Sign
	body.Maybe(letter, &present)
	switch {
	case !present || !body.Reading():
	case !b.Inside(c.At):
		body.Failf("the %s before this points off the board", letter)
	case b.Clued(c.At) && b.ClueAt(c.At).Sign != c.Sign:
		body.Failf("the two cells at %v are each said to be the greater", c.At)
	default:
		b.Put(c)
	}
}
