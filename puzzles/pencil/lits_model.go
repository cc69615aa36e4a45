package pencil

import (
	"strings"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/sat"
)

// tetrominoShapes has each way to lay the L, I, T, S and O, as the rows of a picture.
var tetrominoShapes = [...]string{
	"#./#./## ##/#./#. ##/.#/.# .#/.#/## ###/#.. ###/..# #../### ..#/###",
	"#### #/#/#/#",
	"###/.#. .#./### #./##/#. .#/##/.#",
	"##./.## .##/##. #./##/.# .#/##/#.",
	"##/##",
}

// tetrominoes has a literal for each tetromino that fits in a room, which says
// that its cells are shaded.
type tetrominoes struct {
	room     []grid.Place
	all      []sat.Lit
	shapesAt map[grid.Place][]sat.Lit // for each shape, whether one of those is over the cell
}

type roomKey grid.Place

func tetrominoesOf(m *grid.Model, room []grid.Place) *tetrominoes {
	return grid.Shared(m, roomKey(room[0]), func() *tetrominoes {
		t := &tetrominoes{room: room, shapesAt: make(map[grid.Place][]sat.Lit)}
		inRoom := make(map[grid.Place]bool)
		for _, cell := range room {
			inRoom[cell] = true
		}
		for _, pictures := range tetrominoShapes {
			over := make(map[grid.Place][]sat.Lit)
			for picture := range strings.FieldsSeq(pictures) {
				for _, first := range room {
					if cells := lay(picture, first); inRoom[cells[1]] && inRoom[cells[2]] && inRoom[cells[3]] {
						laid := m.And(m.Are(grid.Shaded, cells[:]...)...)
						t.all = append(t.all, laid)
						for _, cell := range cells {
							over[cell] = append(over[cell], laid)
						}
					}
				}
			}
			for _, cell := range room {
				t.shapesAt[cell] = append(t.shapesAt[cell], m.Or(over[cell]...))
			}
		}
		return t
	})
}

// lay returns the cells of a tetromino whose first cell in reading order is given.
func lay(picture string, first grid.Place) (cells [4]grid.Place) {
	left := first.Column() - strings.IndexByte(picture, '#')
	row, column, n := first.Row(), left, 0
	for _, c := range picture {
		column++
		switch c {
		case '/':
			row, column = row+1, left
		case '#':
			cells[n], n = grid.Cell(row, column-1), n+1
		}
	}
	return cells
}

// postOne requires one tetromino, and no shaded cell beside it.
func (t *tetrominoes) postOne(m *grid.Model) {
	m.ExactlyOne(t.all...)
	for _, cell := range t.room {
		m.Clause(append([]sat.Lit{m.Is(cell, grid.Unshaded)}, t.shapesAt[cell]...)...)
	}
}

func postUnlike(m *grid.Model, shapes, others []sat.Lit) {
	for i := range shapes {
		m.Clause(-shapes[i], -others[i])
	}
}
