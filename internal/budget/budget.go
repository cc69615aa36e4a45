// Package budget rations work by steps and not by the clock, so that results never
// vary, and stops it when its context ends. It also says how much memory work may take.
package budget

import (
	"context"
	"errors"
	"math"
)

// Unlimited is the allowance of work that only its context can stop.
const Unlimited = math.MaxInt

// ErrSpent reports that work used up its allowance.
var ErrSpent = errors.New("the work is over its budget")

// pollEvery is how many steps pass between looks at the context. A step should
// take from a few nanoseconds to some tens of microseconds.
const pollEvery = 1 << 10

// A Meter counts down the steps that some work may still take.
type Meter struct {
	ctx            context.Context
	left, nextPoll int
}

// New allows that many steps, or fewer if ctx ends first.
func New(ctx context.Context, steps int) *Meter { return &Meter{Punctual(ctx), steps, steps} }

// Until allows any number of steps until ctx ends.
func Until(ctx context.Context) *Meter { return New(ctx, Unlimited) }

// Spend takes steps from the allowance, and reports whether the work may go on.
func (m *Meter) Spend(steps int) bool {
	m.left -= steps
	return m.left > m.nextPoll || m.poll()
}

func (m *Meter) poll() bool {
	if m.ctx.Err() != nil {
		m.left = 0
	}
	m.nextPoll = max(m.left-pollEvery, 0)
	return m.left > 0
}

// Err says why Spend has reported false: the context's error, or [ErrSpent]. It is
// nil until then.
func (m *Meter) Err() error {
	if m.left > 0 {
		return nil
	}
	if err := m.ctx.Err(); err != nil {
		return err
	}
	return ErrSpent
}

// Lend runs work on part of the allowance, and charges what it used.
func (m *Meter) Lend(steps int, work func(part *Meter)) {
	steps = min(steps, m.left)
	part := New(m.ctx, steps)
	work(part)
	m.Spend(steps - part.left)
}
