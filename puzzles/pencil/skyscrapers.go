package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// Skyscrapers is a Latin square of heights, seen from outside.
var Skyscrapers = &grid.Genre{
	Name: "skyscrapers", Family: grid.DigitFamily, Summary: "fill a square with the heights of towers",
	Cells: grid.LatinDigits, Square: true,
	Clues: []grid.Kind{skyline, grid.GivenDigit},
	Rules: []grid.Rule{
		grid.Latin(),
		skyline.Rule("a number outside counts the towers seen from there, where a taller one hides a shorter", towersSeen),
	},
	Links: []grid.Link{
		grid.PuzzLink("skyscrapers skyscraper building", grid.MarginNumbers, anyGivens(grid.Numbers(link.Base16))),
		grid.Tatham("towers", linkedMargin("/"), anyGivens(linkedComma, grid.Numbers(link.Decimals))),
	},
	Maker:   skyscrapersMaker,
	Example: ". . 3 . . ./. . . . . ./2 . . . . ./. . . . . 3/. . . . . ./. . . . 2 .",
}

var skyline = grid.Kind{Typed: "a number outside", On: grid.Outside, Least: 1, Most: grid.MaxMark}

func towersSeen(b *grid.Board, c grid.Clue) grid.Constraint {
	return grid.Visible(c.Number(), b.Facing(c.At)...)
}

// anyGivens is the last parts of a link, which are left out if no digit is given.
func anyGivens(parts ...grid.Part) grid.Part {
	return func(b *grid.Board, body *link.Body) {
		if body.More(slices.ContainsFunc(b.Cells(), b.Clued)) {
			for _, part := range parts {
				part(b, body)
			}
		}
	}
}
