package transfer

import (
	"context"
	"math"
	"math/big"

	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

// A run carries a plan out.
type run struct {
	*plan
	ctx         context.Context
	progress    func(done, total int)
	done, total int // steps
}

// tick counts a step, and now and then reports it and checks the context.
func (r *run) tick() error {
	r.done++
	if r.done%64 != 0 {
		return nil
	}
	if r.progress != nil {
		r.progress(r.done, r.total)
	}
	return r.ctx.Err()
}

// chooseModuli returns enough moduli to hold the count. Each costs a pass, so
// unless one is sure to do, it spends a pass on an estimate in floating point.
func (r *run) chooseModuli(p *packing.Problem, scratch tables) ([]modulus, error) {
	if r.result == nowhere {
		return nil, nil
	}
	bound := big.NewInt(1) // the count if ships could overlap
	for length, berths := range p.BerthCounts() {
		bound.Mul(bound, new(big.Int).Binomial(int64(berths), int64(p.Fleet[length])))
	}
	if bound.IsUint64() {
		return moduliAbove(bound), nil
	}
	r.total += r.steps
	scratch.startAt(0, r.size-1, math.Float64bits(1))
	if err := r.forward(addFloats, scratch, r.stages, nil); err != nil {
		return nil, err
	}
	// No term is negative and no count reaches 2^676, so rounding loses less
	// than 2^-53 of the sum at each step: far less than a thousandth in all.
	big.NewFloat(1.001 * math.Float64frombits(scratch.table(r.result)[0])).Int(bound)
	return moduliAbove(bound), nil
}

// forward runs some stages of the plan. If there is a tape, it records there
// the table from which each ship is placed.
func (r *run) forward(add adder, ways tables, stages [][]step, tape *[]uint64) error {
	for _, steps := range stages {
		for i, s := range steps {
			if err := r.tick(); err != nil {
				return err
			}
			if tape != nil && isTaped(steps, i) {
				*tape = append(*tape, ways.table(s.from)...)
			}
			r.apply(add, ways, s)
		}
	}
	return nil
}

func (pl *plan) apply(add adder, ways tables, s step) {
	from := ways.table(s.from)
	if s.ship.Length == 0 {
		if s.to != nowhere {
			add(ways.table(s.to), from)
		}
		clear(from)
		return
	}
	to := ways.table(s.to)
	span, period, shift := pl.spans(s.ship.Length)
	for part := 0; part < len(to); part += period {
		add(to[part:part+span], from[part+shift:])
	}
}
