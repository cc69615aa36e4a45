// Package tally counts placements without listing them.
//
// It sweeps the board in reading order and keeps, for each skyline, a table of
// the ways to reach it with each part of the fleet still to place. The work
// grows with the number of skylines, which is exponential in the board's side
// only, however many placements there are.
package tally

import (
	"context"
	"errors"
	"math/big"

	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

// ceiling is the most memory that a count may take, in bytes.
const ceiling = 768 << 20

// ErrTooLarge reports a count whose tables would pass the memory ceiling.
var ErrTooLarge = errors.New("the count needs more than 768 MiB of memory")

// Count returns the number of placements.
func Count(ctx context.Context, p *packing.Problem) (*big.Int, error) {
	pl, err := newPlan(ctx, p, func(pl *plan) int { return pl.bytes(pl.tables) })
	if err != nil {
		return nil, err
	}
	if pl.result == nowhere {
		return new(big.Int), nil
	}
	ways := pl.newTables(pl.tables)
	counts, err := exactly(p, 1, func(m modulus) ([]uint64, error) {
		ways.startAt(0, pl.size-1)
		for _, stage := range pl.stages {
			if err := pl.forward(ctx, m, ways, stage, nil); err != nil {
				return nil, err
			}
		}
		return ways.table(pl.result), nil
	})
	if err != nil {
		return nil, err
	}
	return counts[0], nil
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

// startAt clears the tables but for a single way.
func (t tables) startAt(table int32, part int) {
	clear(t.counts)
	t.table(table)[part] = 1
}

const pollEvery = 64 // steps

// forward runs some steps of the plan. If there is a tape, it records there
// the table from which each ship is placed.
func (pl *plan) forward(ctx context.Context, m modulus, ways tables, steps []step, tape *[]uint64) error {
	for i, s := range steps {
		if i%pollEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		from := ways.table(s.from)
		if s.ship.Length == 0 {
			if s.to != nowhere {
				m.add(ways.table(s.to), from)
			}
			clear(from)
			continue
		}
		if tape != nil && isTaped(steps, i) {
			*tape = append(*tape, from...)
		}
		to := ways.table(s.to)
		run, period, shift := pl.runs(s.ship.Length)
		for part := 0; part < len(to); part += period {
			m.add(to[part:part+run], from[part+shift:])
		}
	}
	return nil
}
