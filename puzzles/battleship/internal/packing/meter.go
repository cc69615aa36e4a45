package packing

import "context"

// A Verdict is the outcome of a search that may run out of steps.
type Verdict int

// The verdicts.
const (
	Unknown Verdict = iota
	Possible
	Impossible
)

// A Meter rations a search by steps, so that its result does not depend on the
// clock. A step is about the work of looking at one berth.
type Meter struct {
	ctx      context.Context
	left     int
	nextPoll int
}

const pollEvery = 1 << 16

// NewMeter allows the given number of steps, or fewer if ctx ends first.
func NewMeter(ctx context.Context, steps int) *Meter {
	return &Meter{ctx: ctx, left: steps, nextPoll: steps}
}

// Spend takes steps from the allowance and reports whether the search may go on.
func (m *Meter) Spend(steps int) bool {
	m.left -= steps
	if m.left < m.nextPoll {
		m.nextPoll = m.left - pollEvery
		if m.ctx.Err() != nil {
			m.left = 0
		}
	}
	return m.left > 0
}

// Lend runs a search on part of the allowance and charges what it used.
func (m *Meter) Lend(steps int, search func(*Meter) ([]Berth, Verdict)) ([]Berth, Verdict) {
	steps = min(steps, m.left)
	part := NewMeter(m.ctx, steps)
	ships, verdict := search(part)
	m.Spend(steps - part.left)
	return ships, verdict
}
