package checkers

import (
	"context"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
)

const usualSize = 12

func generate(_ context.Context, r cluesat.Recipe) (Board, error) {
	n, err := r.Side(usualSize, 1, maxSize)
	if err != nil {
		return nil, err
	}
	for {
		if b := randomBoard(r.Rand, n, 0.85, 0.02); n < 3 || cause(b) == "" {
			return b, nil
		}
	}
}

// randomBoard puts white pieces on a part of the squares that suit one set of
// landing squares, a few black pieces on those, and a few of either anywhere.
func randomBoard(random *rand.Rand, n int, part, noise float64) Board {
	cells, blacks := make([]byte, n*n), 1+random.IntN(3)
	row, column := random.IntN(2), random.IntN(2)
	for i := range cells {
		switch {
		case random.Float64() < noise:
			cells[i] = []byte{White, Black}[random.IntN(2)]
		case i/n%2 != row && i%n%2 != column && random.Float64() < part:
			cells[i] = White
		default:
			cells[i] = Empty
		}
	}
	for range blacks {
		cells[min(random.IntN(n)&^1+row, n-1)*n+min(random.IntN(n)&^1+column, n-1)] = Black
	}
	b := make(Board, n)
	for i := range b {
		b[i] = string(cells[i*n:][:n])
	}
	return b
}

func sample(random *rand.Rand) string {
	return spell(randomBoard(random, 2+random.IntN(8), 0.7+0.3*random.Float64(), 0.1*random.Float64()))
}
