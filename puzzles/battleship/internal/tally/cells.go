package tally

import (
	"context"
	"math"
	"math/big"
	"slices"

	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

// Cells returns the number of placements, and for each cell (see packing.Cell)
// the number that have a ship on it.
//
// The placements that use a berth are the ways to reach it times the ways to
// finish after it. The first come from running the plan forward and the second
// from running it backward. To keep every forward table would take too much
// memory, so the plan is cut into legs, and each leg is run again from a
// checkpoint just before the backward pass crosses it.
func Cells(ctx context.Context, p *packing.Problem) (total *big.Int, cells []*big.Int, err error) {
	pl, err := newPlan(ctx, p, func(pl *plan) int { return pl.bytes(pl.tables + 2*pl.legLength()) })
	if err != nil {
		return nil, nil, err
	}
	counts, err := exactly(p, packing.Cells+1, func(m modulus) ([]uint64, error) {
		covers := make([]uint64, packing.Cells+1)
		if pl.result == nowhere {
			return covers, nil
		}
		return covers, pl.cover(ctx, m, covers)
	})
	if err != nil {
		return nil, nil, err
	}
	return counts[packing.Cells], counts[:packing.Cells], nil
}

// isTaped reports whether a step places a ship from a table that the step
// before it did not just read.
func isTaped(steps []step, i int) bool {
	return steps[i].ship.Length > 0 && (i == 0 || steps[i-1].from != steps[i].from || steps[i-1].ship.Length == 0)
}

// legLength is the number of tables on the tape of one leg, chosen so that the
// checkpoints take no more. At most about half of the steps are taped.
func (pl *plan) legLength() int {
	return int(math.Sqrt(float64(pl.steps)/2*float64(pl.tables))) + 1
}

// legs groups the stages into runs whose tapes hold about legLength tables,
// and returns the most that any holds.
func (pl *plan) legs() (legs [][][]step, longest int) {
	start, taped := 0, 0
	for end, stage := range pl.stages {
		more := 0
		for i := range stage {
			if isTaped(stage, i) {
				more++
			}
		}
		if taped+more > pl.legLength() {
			legs = append(legs, pl.stages[start:end])
			start, taped = end, 0
		}
		taped += more
		longest = max(longest, taped)
	}
	return append(legs, pl.stages[start:]), longest
}

// cover fills in the count of each cell, and after them the total.
func (pl *plan) cover(ctx context.Context, m modulus, covers []uint64) error {
	run := func(leg [][]step, ways tables, tape *[]uint64) error {
		for _, stage := range leg {
			if err := pl.forward(ctx, m, ways, stage, tape); err != nil {
				return err
			}
		}
		return nil
	}
	legs, longest := pl.legs()
	checkpoints := []tables{pl.newTables(pl.tables)}
	checkpoints[0].startAt(0, pl.size-1)
	for i, leg := range legs[:len(legs)-1] {
		checkpoints = append(checkpoints, tables{slices.Clone(checkpoints[i].counts), pl.size})
		if err := run(leg, checkpoints[i+1], nil); err != nil {
			return err
		}
	}

	finishes := pl.newTables(pl.tables)
	finishes.startAt(pl.result, 0)
	tape := make([]uint64, 0, longest*pl.size)
	for i, leg := range slices.Backward(legs) {
		if err := run(leg, checkpoints[i], &tape); err != nil {
			return err
		}
		for _, stage := range slices.Backward(leg) {
			if err := pl.backward(ctx, m, finishes, stage, &tape, covers); err != nil {
				return err
			}
		}
	}
	covers[packing.Cells] = finishes.table(0)[pl.size-1]
	return nil
}

// backward runs some steps in reverse, using up the tape, and credits each
// ship's cells with the placements that contain it.
func (pl *plan) backward(ctx context.Context, m modulus, finishes tables, steps []step, tape *[]uint64, covers []uint64) error {
	for i, s := range slices.Backward(steps) {
		if i%pollEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		from := finishes.table(s.from)
		switch {
		case s.to == nowhere:
			clear(from)
		case s.ship.Length == 0:
			copy(from, finishes.table(s.to))
		default:
			top := len(*tape) - pl.size
			ways, to := (*tape)[top:], finishes.table(s.to)
			run, period, shift := pl.runs(s.ship.Length)
			var placements uint64
			for part := 0; part < len(to); part += period {
				m.add(from[part+shift:][:run], to[part:])
				placements = m.sum(placements, m.dot(to[part:part+run], ways[part+shift:]))
			}
			for row, col := range s.ship.Hull() {
				cell := packing.Cell(row, col)
				covers[cell] = m.sum(covers[cell], placements)
			}
			if isTaped(steps, i) {
				*tape = (*tape)[:top]
			}
		}
	}
	return nil
}
