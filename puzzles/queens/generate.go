package queens

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/squares"
)

func generate(_ context.Context, r cluesat.Recipe) (Instance, error) {
	width, height, err := squares.SizeOf(r, MaxSide)
	return Instance{width, height, min(width, height)}, err
}

func sample(r *rand.Rand) string {
	width := 1 + r.IntN(7)
	height := max(width+r.IntN(3)-1, 1)
	queens := min(width, height)
	if queens <= 5 || r.IntN(4) == 0 {
		queens = max(queens+r.IntN(3)-1, 1)
	}
	if queens < min(width, height) && width*height > 30 {
		queens = 1
	}
	return fmt.Sprintf("%d %d %d", width, height, queens)
}
