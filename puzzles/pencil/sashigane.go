package pencil

import (
	"strings"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// Sashigane cuts the board into thin L shapes.
var Sashigane = &grid.Genre{
	Name: "sashigane", Family: grid.RegionFamily, Summary: "cut the board into L shapes, one cell wide",
	Edges: grid.Borders,
	Clues: []grid.Kind{anyPart, bendCircle, tipArrow},
	Rules: []grid.Rule{
		grid.Each("each region is a strip, one cell wide", (*grid.Board).Cells, func(_ *grid.Board, cell grid.Place) grid.Constraint {
			return grid.CountBetween(1, 2, grid.Empty, cell.Sides()...)
		}),
		grid.Each("each region bends just once", (*grid.Board).Lines, bentAtOneEnd),
		bendCircle.Rule("a circle is at the bend of its L", func(_ *grid.Board, c grid.Clue) grid.Constraint {
			return grid.Bend(grid.Empty, c.At)
		}),
		bendCircle.Rule("a number counts the cells of its L", armsAddUp),
		tipArrow.Rule("an arrow is at a tip of its L, and points to the bend", func(_ *grid.Board, c grid.Clue) grid.Constraint {
			return grid.All(grid.Count(1, grid.Empty, c.At.Sides()...), grid.Some(grid.Empty, c.At.Side(c.Direction())))
		}),
	},
	Links:   []grid.Link{grid.PuzzLink("sashigane", arrowsOrCircles.Part)},
	Maker:   sashiganeMaker,
	Example: "4 . . 5/. o . ./. . v ./> . . .",
}

var (
	anyPart    = grid.Kind{Name: "clue that says nothing", Signs: "?"}
	bendCircle = grid.Kind{Least: 1, Most: 2*grid.MaxSide - 1, Bare: "o", Look: grid.Circled}
	tipArrow   = grid.Kind{Name: "arrow", Signs: grid.Arrows, Look: grid.Pointing}
)

var arrowsOrCircles = grid.Listing{
	Code: link.ArrowsOrCircles, Values: 2,
	Read: func(c *grid.Clue, values []int) {
		switch direction := values[0]; direction {
		case link.None:
			c.Numbers = []int{max(values[1], grid.Unknown)}
		case link.Unknown:
			c.Sign = '?'
		default:
			c.Sign = rune(linkedSigns[direction-link.Up])
		}
	},
	Write: func(c grid.Clue, values []int) {
		switch c.Sign {
		case 0:
			values[1] = linkedNumber(c)
		case '?':
			values[0] = link.Unknown
		default:
			values[0] = link.Up + strings.IndexRune(linkedSigns, c.Sign)
		}
	},
}
