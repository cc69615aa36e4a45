package battleship

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/sparse"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/transfer"
	"github.com/cluesat/cluesat/sat"
)

const (
	// listingSteps is how long to try listing when no other method will do.
	// It is for a large fleet that shots have left few ways to lie.
	listingSteps = 30_000_000

	mostSparseWork = 1e10 // about a minute
	workPerStep    = 50   // how much of that work takes as long as a step of a transfer matrix
)

// A program is one of the counts of package transfer.
type program func(context.Context, *packing.Problem, transfer.Options) (transfer.Counts, error)

func total(ctx context.Context, in Instance, w cluesat.Work) (*big.Int, error) {
	in, _ = in.upright()
	counts, err := countAfloat(ctx, in, w, transfer.Count)
	return counts.Total, err
}

// countAfloat counts the placements of the ships that are not sunk, by whichever method is quickest.
func countAfloat(ctx context.Context, in Instance, w cluesat.Work, run program) (transfer.Counts, error) {
	p, options := problemOf(in), transfer.Options{Sieve: sieveOf(in, w.Share), Progress: w.Progress.Set}
	known, verdict := findOne(budget.Until(ctx), p)
	if verdict != packing.Possible {
		return new(wordCounts).counts(), ctx.Err()
	}
	work := sparse.Work(p)
	isSparse := work <= mostSparseWork && w.Share.Whole()
	if isSparse {
		options.MostSteps = 1 + int(work/workPerStep)
	}
	counts, err := run(ctx, p, options)
	switch {
	case !errors.Is(err, transfer.ErrTooLarge):
		return counts, err
	case isSparse:
		return countSparse(ctx, p)
	default:
		return countByListing(ctx, p, known, options.Sieve)
	}
}

func countSparse(ctx context.Context, p *packing.Problem) (transfer.Counts, error) {
	total, uses := sparse.Count(budget.Until(ctx), p)
	w := wordCounts{total: total}
	for ship, placements := range uses {
		w.credit(ship, placements)
	}
	return w.counts(), ctx.Err()
}

func countByListing(ctx context.Context, p *packing.Problem, known []packing.Berth, sieve transfer.Sieve) (transfer.Counts, error) {
	var w wordCounts
	finished := list(budget.New(ctx, listingSteps), p, nil, known, func(ships []packing.Berth) bool {
		if sieve.Passes(ships) {
			w.total++
			for _, ship := range ships {
				w.credit(ship, 1)
			}
		}
		return true
	})
	if finished || ctx.Err() != nil {
		return w.counts(), ctx.Err()
	}
	return transfer.Counts{}, fmt.Errorf("%w: the count would take more than %d MiB", sat.ErrMemory, budget.Ceiling(transfer.MaxBytes)>>20)
}

// sieveOf lets through the placements of a share.
func sieveOf(in Instance, share cluesat.Share) (s transfer.Sieve) {
	if share.Whole() {
		return s
	}
	for _, pivot := range pivots(in) {
		c := in.cell(pivot.Index)
		s.Cells = append(s.Cells, packing.Cell(c.Row, c.Column))
	}
	values := make([]int, len(s.Cells))
	s.Keep = func(covered uint32) bool {
		for i := range values {
			values[i] = int(covered >> i & 1)
		}
		return share.Has(values...)
	}
	return s
}

// wordCounts are the placements, in all and by cell, where a word is enough to count them.
type wordCounts struct {
	total uint64
	cells [packing.Cells]uint64
}

func (w *wordCounts) credit(ship packing.Berth, placements uint64) {
	for row, column := range ship.Hull() {
		w.cells[packing.Cell(row, column)] += placements
	}
}

func (w *wordCounts) counts() transfer.Counts {
	counts := transfer.Counts{Total: new(big.Int).SetUint64(w.total)}
	for _, n := range w.cells {
		counts.Cells = append(counts.Cells, new(big.Int).SetUint64(n))
	}
	return counts
}
