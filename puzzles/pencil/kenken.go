package pencil

import (
	"fmt"
	"math"
	"strings"

	"github.com/cluesat/cluesat/grid"
)

// KenKen is a Latin square with arithmetic in its cages.
var KenKen = &grid.Genre{
	Name: "kenken", Family: grid.DigitFamily, Summary: "fill a square with digits that make each cage's number",
	Cells: grid.LatinDigits, Square: true,
	Rooms: true, Clues: []grid.Kind{signedResult, bareResult},
	Rules: []grid.Rule{
		grid.Latin(),
		signedResult.Rule("a number with a sign is the sum, difference, product or quotient of its cage", madeBySign),
		bareResult.Rule("a number with no sign is any of those", madeSomehow),
	},
	Links:   []grid.Link{grid.Tatham("keen", linkedCages)},
	Maker:   kenKenMaker,
	Example: "A48x A A B1/C2: A D12x E3/C D D D/F8+ F F G2",
	Validate: func(b *grid.Board) error {
		for _, c := range b.Clues(signedResult) {
			if cells := len(b.Room(c.At)); cells != 2 && (c.Sign == '-' || c.Sign == ':') {
				return fmt.Errorf("%s needs a cage of two cells, but has %d", b.Name(c), cells)
			}
		}
		return nil
	},
}

var (
	signedResult = grid.Kind{
		Typed: "a number and then `+`, `-`, `x`, or `:` to divide", Most: math.MaxInt32,
		Signs: "+-x:", Also: "*x Xx ×x /: ÷: −-", Look: drawResult,
	}
	bareResult = grid.Kind{Typed: "a number alone", Most: math.MaxInt32, Look: drawResult}
)

func madeBySign(b *grid.Board, c grid.Clue) grid.Constraint {
	n, cage := c.Number(), b.Room(c.At)
	switch {
	case n == grid.Unknown && c.Sign == ':':
		return grid.Pair(cage[0], cage[1], func(x, y int) bool { return max(x, y)%min(x, y) == 0 })
	case n == grid.Unknown:
		return grid.Constraint{}
	case c.Sign == '+':
		return grid.Sum(n, cage...)
	case c.Sign == 'x':
		return product(n, cage...)
	case c.Sign == '-':
		return grid.Pair(cage[0], cage[1], func(x, y int) bool { return max(x, y)-min(x, y) == n })
	}
	return grid.Pair(cage[0], cage[1], func(x, y int) bool { return max(x, y) == min(x, y)*n })
}

func madeSomehow(b *grid.Board, c grid.Clue) grid.Constraint {
	var ways []grid.Constraint
	for _, c.Sign = range []string{"+", "+-x:", "+x"}[min(len(b.Room(c.At)), 3)-1] {
		ways = append(ways, madeBySign(b, c))
	}
	return grid.Any(ways...)
}

func drawResult(p grid.Pen, _ grid.Clue, text string) {
	p.Caption(strings.NewReplacer("x", "×", ":", "÷").Replace(text), 0.22)
}
