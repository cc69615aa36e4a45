package pencil

import (
	"strings"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// linkedCages is keen's cages, and then a letter and a number for each. It has a
// sum where a cage of one cell has just its digit.
func linkedCages(b *grid.Board, body *link.Body) {
	rooms := b.RoomNumbers()
	body.Cages(&rooms)
	if body.Reading() {
		b.SetRooms(rooms)
	}
	body.Literal(",")
	for _, head := range b.RoomHeads() {
		c := b.ClueAt(head)
		operation, n := max(strings.IndexRune(signedResult.Signs, c.Sign), 0), c.Number()
		body.OneOf("asmd", &operation)
		body.Number(&n)
		if !body.Reading() {
			continue
		}
		c.Numbers, c.Sign = []int{n}, rune(signedResult.Signs[operation])
		if c.Sign == '+' && len(b.Room(head)) == 1 {
			c.Sign = 0
		}
		b.Put(c)
	}
}
