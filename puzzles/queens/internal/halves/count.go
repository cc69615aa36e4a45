// Package halves counts placements of queens by meeting in the middle.
//
// The board is cut into a west and an east half. Once it is fixed which rows
// each half uses, the halves can only clash along the diagonals that cross the
// cut. So each half's placements are listed alone, each is boiled down to its
// set of crossing diagonals, and the answer is the number of pairs of sets
// that are disjoint. The idea of joining parts of the board is from Evgeny
// Kluev's N-Queens-Count-Sol.
package halves

import (
	"context"
	"math/big"

	"golang.org/x/sync/errgroup"

	"github.com/cluesat/cluesat/internal/budget"
)

// MaxRows is the height of the tallest board whose crossing diagonals fit the
// kernels' words.
const MaxRows = 30

// A Board asks for Queens queens on Columns by Rows squares. Counting is
// quicker with the shorter side as Rows, which must not exceed MaxRows.
type Board struct {
	Columns, Rows, Queens int
}

// Options steer a count. The zero value counts everything on one core.
type Options struct {
	Workers int

	// Wanted, if set, picks the splits whose placements count. It must not tell a
	// split from its mirror images, since one of them is counted for all.
	Wanted func(Split) bool

	// Progress, if set, is told how far the count has come.
	Progress func(done, total int)
}

// Count returns the number of placements on b.
func Count(ctx context.Context, b Board, o Options) (*big.Int, error) {
	return count(ctx, b, o, bestKernels())
}

func count(ctx context.Context, b Board, o Options, k kernels) (*big.Int, error) {
	group, ctx := errgroup.WithContext(ctx)
	ctx = budget.Punctual(ctx)
	queue := make(chan Split, 256)
	group.Go(func() error {
		defer close(queue)
		return feed(ctx, b, o, queue)
	})
	sums := make([]big.Int, max(o.Workers, 1))
	for i := range sums {
		group.Go(func() error { return work(ctx, b, k, queue, &sums[i]) })
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	total := new(big.Int)
	for i := range sums {
		total.Add(total, &sums[i])
	}
	return total, nil
}

// feed queues the splits that need counting.
func feed(ctx context.Context, b Board, o Options, queue chan<- Split) error {
	done, total := 0, 0
	for inWest := range b.westQueens() {
		total += int(b.splitCount(inWest))
	}
	for s := range b.splits() {
		if err := ctx.Err(); err != nil {
			return err
		}
		weight := b.weight(s)
		done += int(weight)
		if weight > 0 && o.Progress != nil {
			o.Progress(done, total)
		}
		if weight > 0 && (o.Wanted == nil || o.Wanted(s)) {
			select {
			case queue <- s:
			case <-ctx.Done():
			}
		}
	}
	return ctx.Err()
}

// work adds to sum the placements of the splits that it takes from the queue.
func work(ctx context.Context, b Board, k kernels, queue <-chan Split, sum *big.Int) error {
	var (
		lister     = lister{kernels: k, levels: make([]level, b.Queens+1)}
		joiner     = newJoiner(k, b.Rows)
		west, east []uint64
		term       big.Int
	)
	for s := range queue {
		west = lister.list(ctx, b.westColumns(), s.West).crossings(west[:0], b.Rows, false)
		if len(west) == 0 {
			continue
		}
		east = lister.list(ctx, b.eastColumns(), s.East).crossings(east[:0], b.Rows, true)
		pairs := joiner.disjointPairs(ctx, west, east)
		sum.Add(sum, term.SetUint64(pairs*b.weight(s)))
		if ctx.Err() != nil {
			break
		}
	}
	return ctx.Err()
}
