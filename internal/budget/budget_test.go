package budget

import (
	"context"
	"errors"
	"testing"
)

func stepsTaken(m *Meter) (steps int) {
	for m.Spend(1) {
		steps++
	}
	return steps
}

func TestALoanIsCharged(t *testing.T) {
	m := New(t.Context(), 5000)
	m.Lend(3000, func(part *Meter) { stepsTaken(part) })
	if err := m.Err(); err != nil {
		t.Errorf("after the loan: %v", err)
	}
	if steps := stepsTaken(m); steps != 1999 || !errors.Is(m.Err(), ErrSpent) {
		t.Errorf("%d more steps, then %v", steps, m.Err())
	}
}

func TestCancellingStopsUnlimitedWork(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	m := New(ctx, Unlimited)
	m.Spend(1)
	cancel()
	if steps := stepsTaken(m); steps > pollEvery || m.Spend(1) || !errors.Is(m.Err(), context.Canceled) {
		t.Errorf("%d more steps, then %v", steps, m.Err())
	}
}
