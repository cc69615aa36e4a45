package knight

import (
	"context"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/squares"
)

const closedFlag = "closed"

func generate(_ context.Context, r cluesat.Recipe) (in Instance, err error) {
	if in.Width, in.Height, err = squares.SizeOf(r, MaxSide); err != nil {
		return in, err
	}
	in.Closed = r.Flags[closedFlag] == "true"
	if !hasTour(in) {
		r.Note("a board of this size has no such tour")
		return in, nil
	}
	return withRandomStart(in, r.Rand), nil
}

func sample(r *rand.Rand) string {
	boards := []Instance{
		{Width: 1 + r.IntN(4), Height: 1 + r.IntN(4), Closed: r.IntN(4) == 0},
		{Width: 3, Height: 4 + r.IntN(4)},
		{Width: 3, Height: 8 + r.IntN(3), Closed: true},
		{Width: 4, Height: 5, Closed: r.IntN(4) == 0},
		{Width: 5, Height: 5 + r.IntN(2), Closed: true},
		{Width: 5, Height: 5},
	}
	in := boards[r.IntN(len(boards))]
	if r.IntN(2) == 0 {
		in.Width, in.Height = in.Height, in.Width
	}
	if r.IntN(3) > 0 || in.area() == 25 {
		in.Start = new(in.square(r.IntN(in.area())))
	}
	return spell(in)
}
