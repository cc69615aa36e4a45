package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
)

// LITS is a tetromino in each room, all in one area.
var LITS = &grid.Genre{
	Name: "lits", Family: grid.ShadingFamily, Summary: "shade a tetromino in each room",
	Cells: grid.Shading,
	Rooms: true,
	Rules: []grid.Rule{
		grid.Connected(grid.Shaded),
		grid.No2x2(grid.Shaded),
		grid.EachRoom("a room has four shaded cells, which are connected", oneTetromino),
		{Name: "tetrominoes of one shape do not share a side, even if turned or flipped", State: unlikeNeighbours},
	},
	Links:   []grid.Link{grid.PuzzLink("lits", grid.Ignore("c"), grid.Walls)},
	Maker:   litsMaker,
	Example: "AABBB/CABBD/CABDD/CAADD/CCCDD",
}

func oneTetromino(_ *grid.Board, room []grid.Place) grid.Constraint {
	return grid.Constraint{
		Places: room,
		Post:   func(m *grid.Model) { tetrominoesOf(m, room).postOne(m) },
		Judge: func(m *grid.Marks) bool {
			sure, possible := m.Count(grid.Shaded, room...)
			if sure == 0 || sure > 4 {
				return sure == 0 && possible >= 4
			}
			first := room[slices.IndexFunc(room, func(p grid.Place) bool { return m.Is(p, grid.Shaded) })]
			near := m.Flood(func(_, to grid.Place) bool {
				return to.Distance(first) < 4 && m.Can(to, grid.Shaded) && slices.Contains(room, to)
			}, first)
			reached, _ := m.Count(grid.Shaded, near...)
			return reached == sure && len(near) >= 4
		},
	}
}

func unlikeNeighbours(b *grid.Board, require func(grid.Constraint)) {
	rooms, numbers := b.Rooms(), b.RoomNumbers()
	for _, wall := range walls(b) {
		p, q := wall.Cells()
		here, there := rooms[numbers[b.Ordinal(p)]], rooms[numbers[b.Ordinal(q)]]
		if here[0] == there[0] {
			continue
		}
		require(grid.Constraint{
			Places: slices.Concat(here, there),
			Post: func(m *grid.Model) {
				postUnlike(m, tetrominoesOf(m, here).shapesAt[p], tetrominoesOf(m, there).shapesAt[q])
			},
			Judge: func(m *grid.Marks) bool {
				if !m.Is(p, grid.Shaded) || !m.Is(q, grid.Shaded) {
					return true
				}
				shape := shapeIn(m, here)
				return shape == 0 || shape != shapeIn(m, there) || m.Blame(p, q)
			},
		})
	}
}

// shapeIn returns a number that tells the shapes apart, if just four cells of a room
// are surely shaded, and otherwise 0. It is the sum of their squared distances.
func shapeIn(m *grid.Marks, room []grid.Place) (shape int) {
	shaded := make([]grid.Place, 0, 4)
	for _, p := range room {
		if m.Is(p, grid.Shaded) {
			shaded = append(shaded, p)
		}
	}
	if len(shaded) != 4 {
		return 0
	}
	for i, p := range shaded {
		for _, q := range shaded[:i] {
			shape += (p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y)
		}
	}
	return shape
}
