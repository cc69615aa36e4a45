package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/draw"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// Shakashaka is triangles that leave only rectangles white.
var Shakashaka = &grid.Genre{
	Name: "shakashaka", Family: grid.ObjectFamily, Summary: "shade halves of cells to leave white rectangles",
	Cells: grid.Objects(
		triangle("F", "top left", -0.5, -0.5), triangle("7", "top right", 0.5, -0.5),
		triangle("J", "bottom right", 0.5, 0.5), triangle("L", "bottom left", -0.5, 0.5),
	),
	Clues: []grid.Kind{blackCell},
	Rules: []grid.Rule{
		{Name: "each white area is a rectangle, upright or slanted", State: onlyRightAngles},
		blackCell.Rule("a number counts the triangles beside it", trianglesBeside),
		grid.Whole("there is a triangle", func(b *grid.Board) grid.Constraint { return grid.NotAll(grid.Empty, b.Cells()...) }),
	},
	Links:   []grid.Link{grid.PuzzLink("shakashaka", grid.Numbers(link.UpToFour))},
	Maker:   shakashakaMaker,
	Example: "2 . . ./. . . ./. . . ./. . . x",
}

// triangle returns the mark whose right angle is at x and y from the middle of its cell.
func triangle(text, corner string, x, y float64) grid.Mark {
	return grid.Mark{Words: "shaded at the " + corner, Text: text, Draw: func(p grid.Pen) {
		p.Polygon(draw.Accent, p.Off(x, y), p.Off(-x, y), p.Off(x, -y))
	}}
}

func trianglesBeside(b *grid.Board, c grid.Clue) grid.Constraint {
	if c.Number() == grid.Unknown {
		return grid.Constraint{}
	}
	beside := slices.DeleteFunc(c.At.Neighbours(), func(p grid.Place) bool { return !b.Has(p) })
	empty := len(beside) - c.Number()
	return grid.CountBetween(empty, empty, grid.Empty, beside...)
}
