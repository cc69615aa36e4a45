package pencil

import (
	"errors"
	"strings"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// Bimaru is solitaire battleships.
var Bimaru = &grid.Genre{
	Name: "bimaru", Family: grid.ObjectFamily, Summary: "find a fleet of straight ships",
	Cells: grid.Objects(grid.Mark{
		Words: "part of a ship", Text: "O",
		Draw: func(p grid.Pen) { p.Disc(p.At, beam/2, draw.Accent) },
		Join: func(p grid.Pen, d grid.Direction) { p.Bar(d, 1, beam, draw.Accent) },
	}),
	Clues:   []grid.Kind{water, segment, grid.LineCount},
	Options: []grid.Option{fleet},
	Rules: []grid.Rule{
		{Name: "ships are straight, and do not touch at a corner", State: noneDiagonal},
		grid.Whole("the ships are those of the fleet", wholeFleet),
		segment.Rule("a given segment is a ship of one cell, an end or a middle, as it is drawn", shapedAsDrawn),
		grid.CountInLine("cells of ships"),
	},
	Links:   []grid.Link{grid.PuzzLink("battleship", grid.MarginNumbers, linkedSegments.Part, linkedFleet)},
	Maker:   bimaruMaker,
	Example: "fleet 3 2 2 1 1/. 2 . . . ./1 . . . . ./. ~ . . o ./. . . . . ./1 . . . . ./. . . . . .",
	Validate: func(b *grid.Board) error {
		if fleet.All(b) == nil {
			return errors.New("the ships' lengths are missing: put a line such as `fleet 4 3 3 2 2 2 1 1 1 1` above the grid")
		}
		return nil
	},
}

var (
	fleet   = grid.Option{Name: "fleet", Usage: "the length of each ship", Least: 1, Most: grid.MaxSide, List: true}
	water   = grid.Kind{Name: "water", Typed: "`~` for water", Signs: "~", Mark: grid.Always(grid.Empty), Look: drawWater}
	segment = grid.Kind{
		Name: "segment", Typed: "a part of a ship (`^` `>` `v` `<` an end, `m` a middle, `o` a ship of one cell, `?` any)",
		Signs: grid.Arrows + "mo?", Mark: grid.Always(grid.Object), Look: drawSegment,
	}
)

func noneDiagonal(b *grid.Board, require func(grid.Constraint)) {
	for _, cell := range b.Cells() {
		for _, aside := range [...]grid.Direction{grid.Left, grid.Right} {
			if other := cell.Step(grid.Down).Step(aside); b.Has(other) {
				require(grid.NotAll(grid.Object, cell, other))
			}
		}
	}
}

func shapedAsDrawn(_ *grid.Board, c grid.Clue) grid.Constraint {
	beside := c.At.Neighbours()
	switch {
	case c.Sign == 'o':
		return grid.Count(0, grid.Object, beside...)
	case c.Sign == 'm':
		return grid.Table([][]int{{1, 0, 1, 0}, {0, 1, 0, 1}}, beside...)
	case strings.ContainsRune(grid.Arrows, c.Sign):
		return grid.All(grid.Some(grid.Object, c.At.Step(c.Direction().Opposite())), grid.Count(1, grid.Object, beside...))
	}
	return grid.Constraint{}
}
