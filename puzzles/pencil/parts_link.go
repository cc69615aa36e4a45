package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// These are parts of Tatham's game IDs, for tents and skyscrapers.

// linkedMargin is a number or none for each place of the board's Margin, with a separator between them.
func linkedMargin(separator string) grid.Part {
	return func(b *grid.Board, body *link.Body) {
		places := b.Margin()
		numbers := make([]int, len(places))
		for i, p := range places {
			numbers[i] = b.ClueAt(p).Number()
		}
		body.List(separator, len(places), &numbers)
		for i, p := range places {
			if body.Reading() && numbers[i] != link.None {
				b.Put(numberAt(p, numbers[i]))
			}
		}
	}
}

func linkedComma(_ *grid.Board, body *link.Body) { body.Literal(",") }
