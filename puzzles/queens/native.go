package queens

import (
	"context"
	"image"
	"iter"
	"math/rand/v2"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/squares"
	"github.com/cluesat/cluesat/puzzles/queens/internal/quick"
)

// Up to these sizes backtracking finds its first placements at once, in any share.
const (
	backtrackedQueens = 20
	backtrackedSide   = 32
)

func native(ctx context.Context, in Instance, _ cluesat.Work) iter.Seq2[Placement, error] {
	return func(yield func(Placement, error) bool) {
		if in.Queens > in.short() {
			return
		}
		all := backtrack(ctx, in)
		if in.Queens > backtrackedQueens || in.long() > backtrackedSide {
			all = squares.SamplesFirst(ctx, sampler(ctx, in), all)
		}
		for queens := range all {
			if !yield(queens, nil) {
				return
			}
		}
	}
}

// sampler returns a source of placements: the closed form, its mirror image,
// and then random ones.
func sampler(ctx context.Context, in Instance) func() Placement {
	random, calls := rand.New(rand.NewPCG(1, 1)), 0
	return func() Placement {
		calls++
		if calls > 2 {
			return squares.FromPoints(quick.Scatter(ctx, image.Pt(in.Width, in.Height), in.Queens, random))
		}
		queens := squares.FromPoints(quick.Stairs(in.Queens))
		for i := 0; calls == 2 && i < len(queens); i++ {
			queens[i].Row = in.Height - 1 - queens[i].Row
		}
		return queens
	}
}
