package knight

import (
	"context"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/sizes"
)

const closedFlag = "closed"

func generate(_ context.Context, r cluesat.Recipe) (in Instance, err error) {
	const usualSide = 8
	if in.Width, in.Height, err = sizes.Board(r, usualSide, maxSide); err != nil {
		return in, err
	}
	in.Closed = r.Flags[closedFlag] == "true"
	if !hasTour(in) {
		r.Note("a board of this size has no such tour")
		return in, nil
	}
	return withRandomStart(in, r.Rand), nil
}

func sample(random *rand.Rand) string {
	boards := []Instance{
		{Width: 1 + random.IntN(4), Height: 1 + random.IntN(4), Closed: random.IntN(4) == 0},
		{Width: 3, Height: 4 + random.IntN(4)},
		{Width: 3, Height: 8 + random.IntN(3), Closed: true},
		{Width: 4, Height: 5, Closed: random.IntN(4) == 0},
		{Width: 5, Height: 5 + random.IntN(2), Closed: true},
		{Width: 5, Height: 5},
	}
	in := boards[random.IntN(len(boards))]
	if random.IntN(2) == 0 {
		in.Width, in.Height = in.Height, in.Width
	}
	if random.IntN(3) > 0 || in.area() == 25 {
		in.Start = new(in.square(random.IntN(in.area())))
	}
	return spell(in)
}
