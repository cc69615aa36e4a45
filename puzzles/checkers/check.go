package checkers

import (
	"errors"
	"fmt"
)

func check(b Board, c Capture) error {
	if len(c) < 2 {
		return errors.New("a capture has at least one jump")
	}
	for _, q := range c {
		if side := min(len(b), maxSize); !q.On(side, side) {
			return fmt.Errorf("%v is off the board", q)
		}
	}
	if b.at(c[0]) != Black {
		return fmt.Errorf("there is no black piece on %v", c[0])
	}
	var captured chart[bool]
	for i, to := range c[1:] {
		from := c[i]
		across, up, over := to.Column-from.Column, to.Row-from.Row, between(from, to)
		switch {
		case across*across != 4 || up*up != 4:
			return fmt.Errorf("%v-%v is not a diagonal jump over one square", from, to)
		case b.at(over) != White:
			return fmt.Errorf("%v-%v jumps over %v, where there is no white piece", from, to, over)
		case *captured.at(over):
			return fmt.Errorf("%v-%v captures the piece on %v a second time", from, to, over)
		case b.at(to) != Empty && to != c[0]:
			return fmt.Errorf("%v-%v lands on another piece", from, to)
		}
		*captured.at(over) = true
	}
	return nil
}

func cost(_ Board, c Capture) []int { return []int{1 - len(c)} }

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
