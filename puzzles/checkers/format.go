package checkers

import (
	"fmt"
	"strings"
)

func spell(b Board) string { return fmt.Sprintf("%d\n%s\n", len(b), strings.Join(b, "\n")) }

func format(_ Board, c Capture) string { return c.String() }

// String joins the squares' names with dashes.
func (c Capture) String() string {
	text := make([]byte, 0, len("a10-")*len(c))
	for i, q := range c {
		if i > 0 {
			text = append(text, '-')
		}
		text = q.Append(text)
	}
	return string(text)
}

func cause(b Board) string {
	why := "there is no black piece"
	for q, piece := range b.squares() {
		if piece != Black {
			continue
		}
		why = "no black piece is next to a white one with an empty square behind it"
		for d := range directions {
			if b.leaps(q, d) && b.at(d.from(q, 2)) == Empty {
				return ""
			}
		}
	}
	return why
}
