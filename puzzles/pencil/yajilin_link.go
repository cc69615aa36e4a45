package pencil

import (
	"strings"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// linkedSigns are the signs for a link's directions, from link.Up.
const linkedSigns = "^v<>"

// A number without an arrow is kept, so that the board is refused for it.
var linkedArrows = grid.Listing{
	Code: link.Arrows, Values: 2,
	Read: func(c *grid.Clue, values []int) {
		switch direction, n := values[0], values[1]; {
		case direction != link.None:
			c.Sign, c.Numbers = rune(linkedSigns[direction-link.Up]), []int{max(n, grid.Unknown)}
		case n == link.Unknown:
			c.Sign = '?'
		default:
			c.Numbers = []int{n}
		}
	},
	Write: func(c grid.Clue, values []int) {
		values[1] = linkedNumber(c)
		if c.Sign != '?' {
			values[0] = link.Up + strings.IndexRune(linkedSigns, c.Sign)
		}
	},
}

func linkedNumber(c grid.Clue) int {
	if c.Number() == grid.Unknown {
		return link.Unknown
	}
	return c.Number()
}
