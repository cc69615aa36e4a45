package queens

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/sizes"
)

func generate(_ context.Context, r cluesat.Recipe) (Instance, error) {
	const usualSide = 8
	width, height, err := sizes.Board(r, usualSide, maxSide)
	return Instance{width, height, min(width, height)}, err
}

func sample(random *rand.Rand) string {
	width := 1 + random.IntN(7)
	height := max(width+random.IntN(3)-1, 1)
	queens := min(width, height)
	if queens <= 5 || random.IntN(4) == 0 {
		queens = max(queens+random.IntN(3)-1, 1)
	}
	if queens < min(width, height) && width*height > 30 {
		queens = 1
	}
	return fmt.Sprintf("%d %d %d", width, height, queens)
}
