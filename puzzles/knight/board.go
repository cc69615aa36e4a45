package knight

import (
	"slices"

	"github.com/cluesat/cluesat/puzzlekit"
)

func (in Instance) area() int { return in.Width * in.Height }

// number counts the squares up each column, from 0, and square undoes that.
func (in Instance) number(q puzzlekit.Square) int { return q.Column*in.Height + q.Row }

func (in Instance) square(number int) puzzlekit.Square {
	return puzzlekit.Square{Column: number / in.Height, Row: number % in.Height}
}

// origin is where a closed tour is written from.
func (in Instance) origin() puzzlekit.Square {
	if in.Start == nil {
		return puzzlekit.Square{}
	}
	return *in.Start
}

// orient turns a closed tour, if need be, to the one direction in which it is
// written: towards the lower numbered of its start's two neighbours.
func (in Instance) orient(tour Tour) Tour {
	if in.Closed && len(tour) > 2 && in.number(tour[1]) > in.number(tour[len(tour)-1]) {
		slices.Reverse(tour[1:])
	}
	return tour
}

// leaps are the moves to the right, which name each move on the board once.
var leaps = [4]puzzlekit.Square{{Column: 1, Row: 2}, {Column: 2, Row: 1}, {Column: 2, Row: -1}, {Column: 1, Row: -2}}

// move returns the squares of the move with that index, and whether it stays on the board.
func (in Instance) move(index int) (from, to puzzlekit.Square, ok bool) {
	from, leap := in.square(index/len(leaps)), leaps[index%len(leaps)]
	to = puzzlekit.Square{Column: from.Column + leap.Column, Row: from.Row + leap.Row}
	return from, to, to.On(in.Width, in.Height)
}
