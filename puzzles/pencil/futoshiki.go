package pencil

import (
	"fmt"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// Futoshiki is a Latin square with inequalities between neighbours.
var Futoshiki = &grid.Genre{
	Name: "futoshiki", Family: grid.DigitFamily, Summary: "fill a square with digits that keep the inequalities",
	Cells: grid.LatinDigits, Square: true,
	Clues:   []grid.Kind{grid.GivenDigit, inequality, nextTo},
	Options: []grid.Option{adjacent},
	Rules: []grid.Rule{
		grid.Latin(),
		inequality.Rule("a sign points at the smaller digit", func(_ *grid.Board, c grid.Clue) grid.Constraint {
			return grid.Less(c.At.Side(c.Direction()), c.At.Side(c.Direction().Opposite()))
		}),
		nextTo.Rule("the digits beside a dot differ by 1", func(b *grid.Board, c grid.Clue) grid.Constraint {
			return consecutiveIfDotted(b, c.At)
		}),
		grid.Each("no other neighbours differ by 1", undotted, consecutiveIfDotted).If(adjacent),
	},
	Links:   []grid.Link{grid.Tatham("unequal", grid.Flag('a', adjacent), linkedInequalities)},
	Maker:   futoshikiMaker,
	Example: "+---+---+---+/| . < .   . |/+         v +/| .   .   . |/+           +/| .   .   2 |/+---+---+---+",
	Validate: func(b *grid.Board) error {
		for _, c := range b.Clues(inequality) {
			if !c.At.Side(c.Direction()).IsCell() {
				return fmt.Errorf("%s points along its edge: use < or > within a row, and ^ or v within a column", b.Name(c))
			}
		}
		return nil
	},
}

var (
	inequality = grid.Kind{
		Typed: "`<`, `>`, `^` or `v` between two cells", On: grid.OnEdge, Signs: grid.Arrows, Also: "Vv", Look: grid.Chevron,
	}
	nextTo   = grid.Kind{Name: "dot", On: grid.OnEdge, Signs: "o", Look: grid.Dot(0.14, draw.Paper)}
	adjacent = grid.Option{Name: "adjacent", Usage: "1 if all possible dots are shown", Most: 1}
)

func undotted(b *grid.Board) []grid.Place {
	return b.Places(func(p grid.Place) bool { return p.IsEdge() && b.Inside(p) && b.ClueAt(p).Sign != 'o' })
}

func consecutiveIfDotted(b *grid.Board, edge grid.Place) grid.Constraint {
	p, q := edge.Cells()
	dotted := b.ClueAt(edge).Sign == 'o'
	return grid.Pair(p, q, func(x, y int) bool { return (x == y+1 || y == x+1) == dotted })
}
