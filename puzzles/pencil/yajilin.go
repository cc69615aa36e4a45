package pencil

import "github.com/cluesat/cluesat/grid"

// Yajilin is a loop around shaded cells, which arrows count.
var Yajilin = &grid.Genre{
	Name: "yajilin", Family: grid.LineFamily, Summary: "shade some cells, and draw one loop through the rest",
	Cells: grid.Shading, Edges: grid.Lines,
	Clues:   []grid.Kind{noArrow, arrow},
	Options: []grid.Option{shadedOutside},
	Rules: []grid.Rule{
		grid.SingleLoop(),
		grid.Each("the loop passes just the cells that are unshaded and have no clue", (*grid.Board).Cells, shadedOrPassed),
		grid.NoneAdjacent(grid.Shaded),
		arrow.Rule("a number counts the shaded cells that its arrow points at", func(b *grid.Board, c grid.Clue) grid.Constraint {
			return grid.Count(c.Number(), grid.Shaded, b.Ray(c.At, c.Direction())...)
		}),
		grid.Each("no shaded cell is inside the loop", (*grid.Board).Cells, notShadedInside).If(shadedOutside),
	},
	Links:   []grid.Link{grid.PuzzLink("yajilin yajirin", grid.Ignore("b"), grid.Flag('o', shadedOutside), linkedArrows.Part)},
	Maker:   yajilinMaker,
	Example: "1v . . 0< ./. . . . ./. . . . ./. . . . ./. 1^ . . 1^",
}

var (
	arrow   = grid.Kind{Signs: grid.Arrows, Most: grid.MaxSide, Stays: true, Mark: grid.Always(grid.Unshaded), Look: grid.Pointing}
	noArrow = grid.Kind{Name: "clue that says nothing", Signs: "?", Stays: true, Mark: grid.Always(grid.Unshaded)}

	shadedOutside = grid.Option{Name: "outside", Usage: "1 if every shaded cell must be outside the loop", Most: 1}
)

func shadedOrPassed(b *grid.Board, cell grid.Place) grid.Constraint {
	if b.Clued(cell) {
		return grid.Visits(0, cell)
	}
	return grid.Constraint{
		Places: append(cell.Sides(), cell),
		Post:   func(m *grid.Model) { m.Equiv(m.OnLine(cell), m.Is(cell, grid.Unshaded)) },
		Judge: func(m *grid.Marks) bool {
			sure, possible := m.Count(grid.Line, cell.Sides()...)
			return m.Can(cell, grid.Shaded) && sure == 0 || m.Can(cell, grid.Unshaded) && possible > 0 || m.Blame(cell)
		},
	}
}
