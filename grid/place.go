package grid

import "cmp"

// A Place is a cell, an edge or a corner. It counts half cells from the top left
// corner of the board, so a cell has two odd coordinates and a corner none. The
// link between two cells is the same place as the edge between them, and a clue
// outside the board is in a cell of row or column -1, or one past the last.
type Place struct{ Y, X int }

// Cell returns the cell in a row and column, counted from 0.
func Cell(row, column int) Place { return Place{2*row + 1, 2*column + 1} }

// Corner returns the top left corner of the cell in a row and column.
func Corner(row, column int) Place { return Place{2 * row, 2 * column} }

// Between returns the place halfway from p to q, such as the edge between two neighbours.
func Between(p, q Place) Place { return Place{(p.Y + q.Y) / 2, (p.X + q.X) / 2} }

// Row returns the row of a cell or corner.
func (p Place) Row() int { return p.Y >> 1 }

// Column returns the column of a cell or corner.
func (p Place) Column() int { return p.X >> 1 }

// IsCell reports whether p is a cell.
func (p Place) IsCell() bool { return p.Y&p.X&1 == 1 }

// IsEdge reports whether p is an edge.
func (p Place) IsEdge() bool { return (p.Y^p.X)&1 == 1 }

// Step returns the next place of p's own sort in a direction.
func (p Place) Step(d Direction) Place { return Place{p.Y + 2*d.Y, p.X + 2*d.X} }

// Side returns the place half a step away: the edge that leaves a cell or corner.
func (p Place) Side(d Direction) Place { return Place{p.Y + d.Y, p.X + d.X} }

// Sides returns the four edges of a cell, or those that meet at a corner.
func (p Place) Sides() []Place { return []Place{p.Side(Up), p.Side(Right), p.Side(Down), p.Side(Left)} }

// Neighbours returns the four places one step away, which may be off the board.
func (p Place) Neighbours() []Place {
	return []Place{p.Step(Up), p.Step(Right), p.Step(Down), p.Step(Left)}
}

// Ring returns the eight places around p in clockwise order, which may be off the board.
func (p Place) Ring() []Place {
	ring := make([]Place, 0, 8)
	for _, d := range Directions {
		ring = append(ring, p.Step(d), p.Step(d).Step(d.Turned()))
	}
	return ring
}

// Cells returns the two cells that an edge parts, the upper or left one first.
func (p Place) Cells() (Place, Place) {
	if p.Y&1 == 1 {
		return p.Side(Left), p.Side(Right)
	}
	return p.Side(Up), p.Side(Down)
}

// corners returns the two ends of an edge, the upper or left one first.
func (p Place) corners() (Place, Place) {
	if p.Y&1 == 1 {
		return p.Side(Up), p.Side(Down)
	}
	return p.Side(Left), p.Side(Right)
}

// Mirrored returns where a half turn about a centre takes p.
func (p Place) Mirrored(centre Place) Place { return Place{2*centre.Y - p.Y, 2*centre.X - p.X} }

// Compare puts places in reading order.
func (p Place) Compare(q Place) int { return cmp.Or(p.Y-q.Y, p.X-q.X) }

// Distance returns the number of steps from one cell to another.
func (p Place) Distance(q Place) int { return (max(p.Y-q.Y, q.Y-p.Y) + max(p.X-q.X, q.X-p.X)) / 2 }

// A Direction is a way to step, in rows and columns.
type Direction struct{ Y, X int }

// The four directions, and all of them in clockwise order.
var (
	Up    = Direction{-1, 0}
	Right = Direction{0, 1}
	Down  = Direction{1, 0}
	Left  = Direction{0, -1}

	Directions = [4]Direction{Up, Right, Down, Left}
)

// Arrows are the signs for the [Directions].
const Arrows = "^>v<"

// Turned returns d after a quarter turn clockwise.
func (d Direction) Turned() Direction { return Direction{d.X, -d.Y} }

// Opposite returns d after a half turn.
func (d Direction) Opposite() Direction { return Direction{-d.Y, -d.X} }
