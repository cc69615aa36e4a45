package knight

import (
	"context"
	"image"
	"iter"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/internal/squares"
	"github.com/cluesat/cluesat/puzzles/knight/internal/tiles"
)

func point(q puzzlekit.Square) image.Point { return image.Pt(q.Column, q.Row) }

func (in Instance) board() image.Point { return image.Pt(in.Width, in.Height) }

// hasTour applies the theorems on which tours exist. If any square starts a tour, a corner does.
func hasTour(in Instance) bool {
	if in.Closed {
		return tiles.Closes(in.board())
	}
	return tiles.Starts(in.board(), point(in.origin()))
}

// isIrregular reports whether the board is one for which the theorems just list
// exceptions. Those boards are small, so a search proves that they have no tour.
func isIrregular(in Instance) bool {
	return min(in.Width, in.Height) == 3 && max(in.Width, in.Height) <= 8
}

// withRandomStart returns the instance with a start that has a tour. There must be one.
func withRandomStart(in Instance, random *rand.Rand) Instance {
	for in.Start = nil; in.Start == nil || !hasTour(in); {
		in.Start = new(in.square(random.IntN(in.area())))
	}
	return in
}

func native(ctx context.Context, in Instance, w cluesat.Work) iter.Seq2[Tour, error] {
	return func(yield func(Tour, error) bool) {
		all := backtrack(ctx, in)
		switch exists := hasTour(in); {
		case !exists && isIrregular(in): // left to the backtracker
		case !exists || shareIsEmpty(ctx, in, w):
			return
		default:
			all = squares.SamplesFirst(ctx, sampler(ctx, in), all)
		}
		for tour := range all {
			if !yield(tour, nil) {
				return
			}
		}
	}
}

// sampler returns a source of random tours. Given the choice, the first starts at a1.
func sampler(ctx context.Context, in Instance) func() Tour {
	random, start := rand.New(rand.NewPCG(1, 1)), in.origin()
	const splicedOnly, smallArea = 32, 1000
	var wanderer Tour
	calls := 0
	return func() Tour {
		calls++
		if calls > splicedOnly && calls%2 == 0 && in.area() <= smallArea && wanderer != nil {
			wanderer = in.orient(wander(wanderer, in.Closed, random))
			return wanderer
		}
		tour := squares.FromPoints(tiles.Tour(ctx, in.board(), point(start), in.Closed, random))
		if in.Start == nil && !in.Closed {
			start = *withRandomStart(in, random).Start
		}
		if wanderer == nil {
			wanderer = tour
		}
		return in.orient(tour)
	}
}
