package checkers

import (
	"iter"

	"github.com/cluesat/cluesat/puzzlekit"
)

type square = puzzlekit.Square

// A direction is one of the four diagonals.
type direction int

const (
	upLeft direction = iota
	upRight
	downLeft
	downRight
	directions
)

func (d direction) opposite() direction { return directions - 1 - d }

// from returns the square that is some steps from q.
func (d direction) from(q square, steps int) square {
	return square{Column: q.Column + steps*(2*int(d%2)-1), Row: q.Row - steps*(2*int(d/2)-1)}
}

func between(p, q square) square {
	return square{Column: (p.Column + q.Column) / 2, Row: (p.Row + q.Row) / 2}
}

// at returns what stands on a square, or 0 if it is off the board.
func (b Board) at(q square) byte {
	if row := len(b) - 1 - q.Row; q.On(len(b), len(b)) && q.Column < len(b[row]) {
		return b[row][q.Column]
	}
	return 0
}

// squares yields each square and what stands on it, in reading order.
func (b Board) squares() iter.Seq2[square, byte] {
	return func(yield func(square, byte) bool) {
		for i := range len(b) * len(b) {
			if q := (square{Column: i % len(b), Row: len(b) - 1 - i/len(b)}); !yield(q, b.at(q)) {
				return
			}
		}
	}
}

// leaps reports whether a white piece is next to q, and the square behind it is
// empty or could be left empty.
func (b Board) leaps(q square, d direction) bool {
	behind := b.at(d.from(q, 2))
	return b.at(d.from(q, 1)) == White && (behind == Empty || behind == Black)
}

// lattice numbers the eight sets of squares that no jump can leave.
func lattice(q square) int {
	return q.Column%2 + q.Row%2*2 + (q.Column/2+q.Row/2)%2*4
}

const lattices = 8

// A chart holds a value for each square.
type chart[T any] [maxSize][maxSize]T

func (c *chart[T]) at(q square) *T { return &c[q.Row][q.Column] }
