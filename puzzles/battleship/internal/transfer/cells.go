package transfer

import (
	"context"
	"math"
	"slices"

	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

// Cells returns the number of placements, in all and for each cell.
//
// The placements that use a berth are the ways to reach it times the ways to
// finish after it. The first come from running the plan forward and the second
// from running it backward. To keep every forward table would take too much
// memory, so the plan is cut into legs, and each leg is run again from a
// checkpoint just before the backward pass crosses it.
func Cells(ctx context.Context, p *packing.Problem, o Options) (Counts, error) {
	pl, err := newPlan(ctx, p, o, func(pl *plan) int { return pl.bytes(pl.tables + 2*pl.legLength()) })
	if err != nil {
		return Counts{}, err
	}
	c := newCover(&run{plan: pl, ctx: ctx, progress: o.Progress})
	moduli, err := c.chooseModuli(p, c.finishes)
	if err != nil {
		return Counts{}, err
	}
	c.total += 3 * len(moduli) * pl.steps
	counts, err := exactly(moduli, packing.Cells+1, c.count)
	if err != nil {
		return Counts{}, err
	}
	return Counts{Total: counts[packing.Cells], Cells: counts[:packing.Cells]}, nil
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

// A cover is the memory of a count by cells, which serves every modulus in turn.
type cover struct {
	*run
	legs        [][][]step
	checkpoints []tables // the ways to reach the start of each leg
	tape        []uint64
	finishes    tables
	counts      [packing.Cells + 1]uint64 // of each cell, then the total
}

func newCover(r *run) *cover {
	legs, longest := r.legs()
	c := &cover{run: r, legs: legs, tape: make([]uint64, 0, longest*r.size), finishes: r.newTables(r.tables)}
	for range legs {
		c.checkpoints = append(c.checkpoints, r.newTables(r.tables))
	}
	return c
}

func (c *cover) count(m modulus) ([]uint64, error) {
	c.checkpoints[0].startAt(0, c.size-1, 1)
	for i, ways := range c.checkpoints[1:] {
		copy(ways.counts, c.checkpoints[i].counts)
		if err := c.forward(m.add, ways, c.legs[i], nil); err != nil {
			return nil, err
		}
	}
	clear(c.counts[:])
	c.finishes.startAt(c.result, 0, 1)
	for i, leg := range slices.Backward(c.legs) {
		if err := c.forward(m.add, c.checkpoints[i], leg, &c.tape); err != nil {
			return nil, err
		}
		if err := c.backward(m, leg); err != nil {
			return nil, err
		}
	}
	c.counts[packing.Cells] = c.finishes.table(0)[c.size-1]
	return c.counts[:], nil
}

// backward runs some stages in reverse, and uses up the tape.
func (c *cover) backward(m modulus, stages [][]step) error {
	for _, steps := range slices.Backward(stages) {
		for i, s := range slices.Backward(steps) {
			if err := c.tick(); err != nil {
				return err
			}
			c.reverse(m, s)
			if isTaped(steps, i) {
				c.tape = c.tape[:len(c.tape)-c.size]
			}
		}
	}
	return nil
}

// reverse carries the ways to finish back over one step. If that places a ship,
// it credits the ship's cells with the placements that take this step.
func (c *cover) reverse(m modulus, s step) {
	from := c.finishes.table(s.from)
	if s.to == nowhere {
		clear(from)
		return
	}
	to := c.finishes.table(s.to)
	if s.ship.Length == 0 {
		copy(from, to)
		return
	}
	ways := c.tape[len(c.tape)-c.size:]
	span, period, shift := c.spans(s.ship.Length)
	var placements uint64
	for part := 0; part < len(to); part += period {
		m.add(from[part+shift:][:span], to[part:])
		placements = m.sum(placements, m.dot(to[part:part+span], ways[part+shift:]))
	}
	for row, col := range s.ship.Hull() {
		cell := packing.Cell(row, col)
		c.counts[cell] = m.sum(c.counts[cell], placements)
	}
}
