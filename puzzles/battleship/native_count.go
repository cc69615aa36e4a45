package battleship

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/tally"
	"github.com/cluesat/cluesat/sat"
)

// listingSteps is how long to try listing when the tables would be too large.
// It is for a large fleet that shots have left few ways to lie.
const listingSteps = 30_000_000

func total(ctx context.Context, in Instance, w cluesat.Work) (*big.Int, error) {
	counts, err := countWith(ctx, in, w, tally.Count)
	return counts.Total, err
}

// countWith runs one of the dynamic programs, unless it is quicker to show that
// there is nothing to count.
func countWith(ctx context.Context, in Instance, w cluesat.Work, program func(context.Context, *packing.Problem, tally.Options) (tally.Counts, error)) (tally.Counts, error) {
	p, options := problemOf(in), tally.Options{Sieve: sieveOf(in, w.Share), Progress: w.Progress.Set}
	known, verdict := findOne(packing.NewMeter(ctx, math.MaxInt), p)
	if verdict != packing.Possible {
		return new(listed).counts(), ctx.Err()
	}
	counts, err := program(ctx, p, options)
	if !errors.Is(err, tally.ErrTooLarge) {
		return counts, err
	}
	var found listed
	if list(packing.NewMeter(ctx, listingSteps), p, nil, known, func(ships []packing.Berth) bool {
		if options.Sieve.Passes(ships) {
			found.add(ships)
		}
		return true
	}) {
		return found.counts(), nil
	}
	if ctx.Err() != nil {
		return counts, ctx.Err()
	}
	return counts, fmt.Errorf("%w: the count would take more than %d MiB", sat.ErrMemory, sat.Ceiling(tally.MaxBytes)>>20)
}

// sieveOf lets through the placements of a share.
func sieveOf(in Instance, share cluesat.Share) (s tally.Sieve) {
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

// listed counts placements one at a time.
type listed struct {
	total int64
	cells [packing.Cells]int64
}

func (l *listed) add(ships []packing.Berth) {
	l.total++
	for _, ship := range ships {
		for row, column := range ship.Hull() {
			l.cells[packing.Cell(row, column)]++
		}
	}
}

func (l *listed) counts() tally.Counts {
	counts := tally.Counts{Total: big.NewInt(l.total)}
	for _, n := range l.cells {
		counts.Cells = append(counts.Cells, big.NewInt(n))
	}
	return counts
}
