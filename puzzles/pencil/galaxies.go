package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/draw"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// Galaxies (tentai show) cuts the board into regions that turn about their dots.
var Galaxies = &grid.Genre{
	Name: "galaxies", Family: grid.RegionFamily, Summary: "cut the board into regions that turn about their dots",
	Edges: grid.Borders,
	Clues: []grid.Kind{whiteDot, blackDot, grid.Hole},
	Rules: []grid.Rule{
		grid.Each("no border runs through a dot", allClues, undivided),
		grid.Territory(orbit).OneClueEach("each region holds one dot"),
		grid.Whole("a region looks the same after a half turn about its dot", symmetric),
	},
	Links: []grid.Link{
		grid.PuzzLink("tentaisho", dots(link.Dots), holes),
		grid.Tatham("galaxies", dots(link.Centres)),
	},
	Maker:   galaxiesMaker,
	Example: "+-+-+-+-+/|. . .o.|/+  o    +/|. . . .|/+       +/|o . . o|/+   o   +/|. . . .|/+-+-+-+-+",
}

const anywhere = grid.InCell | grid.OnEdge | grid.OnCorner

var (
	whiteDot = grid.Kind{Name: "white dot", On: anywhere, Signs: "o", Stays: true, Look: grid.Dot(0.2, draw.Paper)}
	blackDot = grid.Kind{Name: "black dot", On: anywhere, Signs: "*", Stays: true, Look: grid.Dot(0.2, draw.Ink)}
)

func allClues(b *grid.Board) []grid.Clue { return b.Clues() }

func undivided(_ *grid.Board, c grid.Clue) grid.Constraint {
	switch {
	case c.Sign == 'x': // a hole is a region by itself
		return grid.Count(0, grid.Empty, c.At.Sides()...)
	case c.At.IsCell():
		return grid.Constraint{}
	case c.At.IsEdge():
		return grid.Count(0, grid.Border, c.At)
	}
	return grid.Count(0, grid.Border, c.At.Sides()...)
}

func dots(code link.Code) grid.Part {
	dots := grid.SignListing(code, "o*")
	dots.Places = func(b *grid.Board) []grid.Place { return b.Places(b.Inside) }
	return dots.Part
}

func holes(b *grid.Board, body *link.Body) {
	if body.More(b.Clues(grid.Hole) != nil) {
		grid.Signs(link.Bits, "x")(b, body)
	}
}
