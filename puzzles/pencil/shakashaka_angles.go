package pencil

import (
	"math/bits"
	"slices"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/sat"
)

// A crossing is the four cells at a corner of the grid, clockwise from the top right.
// A white area has no angles but at such corners.
type crossing [4]grid.Place

// triangle returns the mark for cell i whose right angle is so many corners
// clockwise from the crossing.
func (crossing) triangle(i, turns int) int { return 1 + (i+3+turns)%4 }

// onlyRightAngles demands that each white angle be of 90°, 180° or 360°, which just rectangles meet.
func onlyRightAngles(b *grid.Board, require func(grid.Constraint)) {
	rings := rightAngledRings()
	for _, corner := range grid.Window(0, 0, b.Width+1, b.Height+1) {
		row, column := corner.Row(), corner.Column()
		x := crossing{grid.Cell(row-1, column), grid.Cell(row, column), grid.Cell(row, column-1), grid.Cell(row-1, column-1)}
		require(grid.Constraint{
			Places: x[:],
			Post:   x.post,
			Judge: func(m *grid.Marks) bool {
				white, black := x.sureWedges(m)
				return slices.ContainsFunc(rings, func(ring uint8) bool { return white&^ring == 0 && black&ring == 0 })
			},
		})
	}
}

// rightAngledRings returns each set of white wedges that comes in runs of two, four or eight.
func rightAngledRings() []uint8 {
	rings := []uint8{0, 0xff}
	for start := range 8 {
		for _, ring := range []uint8{0b11, 0b1111, 0b110011, 0b11011, 0b1101111} {
			rings = append(rings, bits.RotateLeft8(ring, start))
		}
	}
	return rings
}

// sureWedges looks at the eight wedges of 45° around the crossing, clockwise from noon.
func (x crossing) sureWedges(m *grid.Marks) (white, black uint8) {
	for wedge := range 8 {
		i := wedge / 2
		covering := grid.Only(x.triangle(i, 0)) | grid.Only(x.triangle(i, 1+wedge%2*2))
		switch marks := m.At(x[i]); {
		case m.Clued(x[i]) || marks&^covering == 0:
			black |= 1 << wedge
		case marks&covering == 0:
			white |= 1 << wedge
		}
	}
	return white, black
}

// post states what players know. A slanted side that comes to the crossing turns
// there, or goes on past an empty cell. A cell is white at the crossing if it faces
// the white corner of a triangle, or if the other three are empty.
func (x crossing) post(m *grid.Model) {
	triangle := func(i, turns int) sat.Lit { return m.Is(x[i%4], x.triangle(i, turns)) }
	empty := func(i int) sat.Lit {
		if m.Board.Clued(x[i%4]) {
			return sat.False
		}
		return m.Is(x[i%4], grid.Empty)
	}
	for i := range x {
		for _, way := range []int{1, 3} {
			turn := triangle(i+way, 4-way)
			m.Clause(-triangle(i, way), turn, empty(i+way))
			m.Clause(-triangle(i, way), turn, triangle(i+2, 4-way))
		}
		m.Clause(empty(i), triangle(i, 2), -triangle(i+2, 2))
		m.Clause(empty(i), triangle(i, 2), -empty(i+1), -empty(i+2), -empty(i+3))
	}
}
