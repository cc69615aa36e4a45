// Package transfer counts placements without listing them, by the transfer-matrix
// method, which is also known as dynamic programming over a broken profile.
//
// It sweeps the board in reading order and keeps, for each skyline, a table of
// the ways to reach it with each part of the fleet still to place. The work
// grows with the number of skylines, which is exponential in the board's side
// only, however many placements there are.
package transfer

import (
	"context"
	"errors"
	"math/big"

	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

// MaxBytes is the most memory that a count may take.
const MaxBytes = 768 << 20

// ErrTooLarge reports a count whose tables would pass the memory ceiling.
var ErrTooLarge = errors.New("the count's tables would be too large")

// Options are the optional parts of a count.
type Options struct {
	Sieve     Sieve
	MostSteps int // if not 0, a longer plan is too large
	Progress  func(done, total int)
}

// Counts is the result of a count.
type Counts struct {
	Total *big.Int
	Cells []*big.Int // by packing.Cell, the placements with a ship there
}

// Count returns the number of placements, and leaves Cells nil.
func Count(ctx context.Context, p *packing.Problem, o Options) (Counts, error) {
	pl, err := newPlan(ctx, p, o, func(pl *plan) int { return pl.bytes(pl.tables) })
	if err != nil {
		return Counts{}, err
	}
	r, ways := &run{plan: pl, ctx: ctx, progress: o.Progress}, pl.newTables(pl.tables)
	moduli, err := r.chooseModuli(p, ways)
	if err != nil {
		return Counts{}, err
	}
	r.total += len(moduli) * pl.steps
	counts, err := exactly(moduli, 1, func(m modulus) ([]uint64, error) {
		ways.startAt(0, pl.size-1, 1)
		return ways.table(pl.result), r.forward(m.add, ways, pl.stages, nil)
	})
	if err != nil {
		return Counts{}, err
	}
	return Counts{Total: counts[0]}, nil
}

// bytes is the memory that the plan takes with the given number of tables.
func (pl *plan) bytes(tables int) int { return pl.steps*stepBytes + tables*pl.size*8 }

// tables holds numbered tables, each with a count for every part of the fleet.
type tables struct {
	counts []uint64
	size   int
}

func (pl *plan) newTables(n int) tables { return tables{make([]uint64, n*pl.size), pl.size} }

func (t tables) table(i int32) []uint64 { return t.counts[int(i)*t.size:][:t.size] }

// startAt clears the tables but for one entry.
func (t tables) startAt(table int32, part int, one uint64) {
	clear(t.counts)
	t.table(table)[part] = one
}
