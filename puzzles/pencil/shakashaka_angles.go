package pencil

import (
	"math/bits"
	"slices"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/sat"
)

// A wedge is the quarter of a cell that lies along one side. Eight wedges of 45°
// meet at each corner of the grid, and a white area has no angles but there.
type wedge struct {
	cell grid.Place
	side int // among grid.Directions
}

// triangles returns the two marks that cover the wedge.
func (w wedge) triangles() (int, int) { return 1 + w.side, 1 + (w.side+1)%4 }

// wedgesAround returns the wedges at the top left corner of a cell, clockwise from noon.
func wedgesAround(row, column int) (wedges [8]wedge) {
	cells := [...]grid.Place{grid.Cell(row-1, column), grid.Cell(row, column), grid.Cell(row, column-1), grid.Cell(row-1, column-1)}
	for i, cell := range cells {
		wedges[2*i], wedges[2*i+1] = wedge{cell, (i + 3) % 4}, wedge{cell, (i + 2) % 4}
	}
	return wedges
}

// onlyRightAngles demands that each white angle be of 90°, 180° or 360°, which just rectangles meet.
func onlyRightAngles(b *grid.Board, require func(grid.Constraint)) {
	rings := rightAngledRings()
	for _, corner := range grid.Window(0, 0, b.Width+1, b.Height+1) {
		wedges := wedgesAround(corner.Row(), corner.Column())
		require(grid.Constraint{
			Places: grid.Window(corner.Row()-1, corner.Column()-1, 2, 2),
			Post:   func(m *grid.Model) { postRightAngles(m, wedges) },
			Judge: func(m *grid.Marks) bool {
				white, black := sureWedges(m, wedges)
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

func sureWedges(m *grid.Marks, wedges [8]wedge) (white, black uint8) {
	for i, w := range wedges {
		first, second := w.triangles()
		switch marks, covering := m.At(w.cell), grid.Only(first)|grid.Only(second); {
		case m.Clued(w.cell) || marks&^covering == 0:
			black |= 1 << i
		case marks&covering == 0:
			white |= 1 << i
		}
	}
	return white, black
}

// postRightAngles goes round both ways: a run that starts has a second wedge, and
// if it has a third, it ends after the fourth.
func postRightAngles(m *grid.Model, wedges [8]wedge) {
	var ring [8]sat.Lit
	for i, w := range wedges {
		ring[i] = isWhite(m, w)
	}
	for _, way := range []int{1, 7} {
		for before := range ring {
			white := func(i int) sat.Lit { return ring[(before+i*way)%8] }
			if way == 1 {
				m.Clause(white(0), -white(1), white(2))
			}
			m.Clause(white(0), -white(1), -white(3), white(4))
			m.Clause(white(0), -white(1), -white(3), -white(5))
		}
	}
}

func isWhite(m *grid.Model, w wedge) sat.Lit {
	if !m.Board.Has(w.cell) || m.Board.Clued(w.cell) {
		return sat.False
	}
	first, second := w.triangles()
	return grid.Shared(m, w, func() sat.Lit { return -m.Or(m.Is(w.cell, first), m.Is(w.cell, second)) })
}
