package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/draw"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// Tents is a tent beside each tree.
var Tents = &grid.Genre{
	Name: "tents", Family: grid.ObjectFamily, Summary: "pitch a tent beside each tree",
	Cells: grid.Objects(grid.Mark{Words: "a tent", Text: "A", Draw: drawTent}),
	Clues: []grid.Kind{tree, grid.LineCount},
	Rules: []grid.Rule{
		grid.NoneTouching("tents"),
		grid.Whole("the trees and the tents pair off, each beside its partner", pairedOff),
		grid.CountInLine("tents"),
	},
	Links: []grid.Link{
		grid.PuzzLink("tents", grid.MarginNumbers, grid.Signs(link.Sparse, "T")),
		grid.Tatham("tents", grid.Signs(link.Marks, "T"), linkedComma, linkedMargin(",")),
	},
	Maker:   tentsMaker,
	Example: ". . 0 1 . ./1 T . . T ./. . T . . ./. . . . . T/1 T . . . ./1 . . . . .",
}

var tree = grid.Kind{Name: "tree", Signs: "T", Also: "tT", Mark: grid.Always(grid.Empty), Stays: true, Look: drawTree}

func drawTent(p grid.Pen) {
	p.Polygon(draw.Accent, p.Off(0, -0.34), p.Off(0.38, 0.32), p.Off(-0.38, 0.32))
	p.Polygon(draw.Paper, p.Off(0, 0), p.Off(0.11, 0.32), p.Off(-0.11, 0.32))
}

func drawTree(p grid.Pen, _ grid.Clue, _ string) {
	const leaves draw.Color = 0x3f8f4f
	p.Line(0.1, p.Ink, p.At, p.Off(0, 0.36))
	p.Disc(p.Off(0, -0.18), 0.21, leaves)
	p.Disc(p.Off(-0.15, 0.02), 0.19, leaves)
	p.Disc(p.Off(0.15, 0.02), 0.19, leaves)
}
