package grid

import (
	"slices"
	"strconv"
)

// MaxSide is the most rows, and the most columns, that a board may have.
const MaxSide = 100

// A Board is one puzzle of a genre as it is printed: its size, clues, walls and options.
type Board struct {
	Genre         *Genre
	Width, Height int

	clues   []*Clue // by index
	walls   []bool  // by index
	options map[string][]int
}

// NewBoard returns a board with nothing on it.
func (g *Genre) NewBoard(width, height int) *Board {
	b := &Board{Genre: g, Width: width, Height: height, options: make(map[string][]int)}
	b.clues, b.walls = make([]*Clue, b.indices()), make([]bool, b.indices())
	return b
}

// index numbers the places of the board and its margin from 1. All others get 0.
func (b *Board) index(p Place) int {
	y, x, stride := p.Y+1, p.X+1, 2*b.Width+3
	if uint(y) >= uint(2*b.Height+3) || uint(x) >= uint(stride) {
		return 0
	}
	return 1 + y*stride + x
}

func (b *Board) indices() int { return 1 + (2*b.Height+3)*(2*b.Width+3) }

// Has reports whether a place is on the board, which includes its frame.
func (b *Board) Has(p Place) bool {
	return 0 <= p.Y && p.Y <= 2*b.Height && 0 <= p.X && p.X <= 2*b.Width
}

// Inside reports whether a place is on the board and not on its frame.
func (b *Board) Inside(p Place) bool {
	return 0 < p.Y && p.Y < 2*b.Height && 0 < p.X && p.X < 2*b.Width
}

// Places returns, in reading order, the places of the board that keep approves.
func (b *Board) Places(keep func(Place) bool) []Place {
	stride := 2*b.Width + 1
	at := func(i int) Place { return Place{i / stride, i % stride} }
	return gather((2*b.Height+1)*stride, func(i int) bool { return keep(at(i)) }, at)
}

// gather returns the items whose numbers, below n, keep approves. It counts them
// first, since fresh memory is most of what a small board costs.
func gather[T any](n int, keep func(int) bool, item func(int) T) (items []T) {
	kept, count := make([]bool, n), 0
	for i := range kept {
		kept[i] = keep(i)
		if kept[i] {
			count++
		}
	}
	items = slices.Grow(items, count)
	for i := range kept {
		if kept[i] {
			items = append(items, item(i))
		}
	}
	return items
}

// Cells returns the cells in reading order.
func (b *Board) Cells() []Place { return Window(0, 0, b.Width, b.Height) }

// Ordinal returns where a cell comes in [Board.Cells].
func (b *Board) Ordinal(cell Place) int { return cell.Row()*b.Width + cell.Column() }

// Links returns the edges that lie between two cells.
func (b *Board) Links() []Place {
	return b.Places(func(p Place) bool { return p.IsEdge() && b.Inside(p) })
}

// Lines returns the cells of each row, and then of each column.
func (b *Board) Lines() [][]Place {
	lines := slices.Collect(slices.Chunk(b.Cells(), b.Width))
	for column := range b.Width {
		lines = append(lines, b.Ray(Cell(-1, column), Down))
	}
	return lines
}

// Ray returns the cells that come after p in a direction, up to the frame.
func (b *Board) Ray(p Place, d Direction) []Place {
	length := 0
	for q := p.Step(d); b.Has(q); q = q.Step(d) {
		length++
	}
	ray := make([]Place, length)
	for i := range ray {
		p = p.Step(d)
		ray[i] = p
	}
	return ray
}

// Facing returns the row or column that a place outside the board looks along, nearest cell first.
func (b *Board) Facing(outside Place) []Place {
	for _, d := range Directions {
		if b.Has(outside.Step(d)) {
			return b.Ray(outside, d)
		}
	}
	return nil
}

// Window returns the cells of a rectangle in reading order.
func Window(top, left, width, height int) []Place {
	window := make([]Place, width*height)
	for i := range window {
		window[i] = Cell(top+i/width, left+i%width)
	}
	return window
}

// windows returns the cells of each rectangle of that size on the board, in reading order.
func (b *Board) windows(width, height int) (all [][]Place) {
	for top := range b.Height - height + 1 {
		for left := range b.Width - width + 1 {
			all = append(all, Window(top, left, width, height))
		}
	}
	return all
}

// Strips returns each run of n cells along a row or down a column.
func (b *Board) Strips(n int) [][]Place { return append(b.windows(n, 1), b.windows(1, n)...) }

// String names a place as players do: a cell as r1c2, and an edge or corner by
// the cells on either side of it, as r1c2-r1c3.
func (p Place) String() string {
	if p.IsCell() {
		return "r" + strconv.Itoa(p.Row()+1) + "c" + strconv.Itoa(p.Column()+1)
	}
	return Place{(p.Y - 1) | 1, (p.X - 1) | 1}.String() + "-" + Place{p.Y | 1, p.X | 1}.String()
}
