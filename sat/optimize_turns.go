package sat

import (
	"context"
	"errors"
)

// A strategy is one way to narrow the gap between the bound and the best model.
type strategy struct {
	// begin is called at the start of each turn, and step until the turn is over.
	begin func()
	step  func(context.Context) error

	// promising, if set, judges a turn. Otherwise that must have narrowed the gap.
	promising func() bool

	// A turn is some eighths of the usual length: four times as many as the last if
	// that was promising, and otherwise half as many, from least to most.
	eighths, least, most int
	overdrawn            int // the work by which its last step outlasted the turn
}

// shortestTurn is the usual length of the first turns, in work.
const shortestTurn = 20_000

// reach returns once the best model is proved optimal, or with an error.
func (g *goal) reach(ctx context.Context) error {
	strategies, err := g.strategies(ctx)
	for start := g.work(); err == nil && !g.reached(); {
		usual := max(shortestTurn, (g.work()-start)/12)
		for i := 0; i < len(strategies) && err == nil; i++ {
			err = g.takeTurn(ctx, &strategies[i], usual)
		}
	}
	if err == nil {
		for _, l := range g.ceiling.below(0) {
			g.Add(l)
		}
	}
	return err
}

func (g *goal) strategies(ctx context.Context) ([]strategy, error) {
	above := strategy{begin: g.followBest, step: (&descent{goal: g}).step, eighths: 8, least: 8, most: 8}
	if rungs, unary := g.record.f.ladder(g.cost); unary {
		g.ceiling = ladderCeiling{g, append(rungs, False)}
		return append([]strategy{above}, g.forNumber()...), nil
	}
	ceiling, err := newLinearCeiling(ctx, g)
	if err != nil {
		return nil, err
	}
	g.ceiling = ceiling
	cores, relaxed := newCoreSearch(g), newRelaxation(g, ceiling)
	return []strategy{
		above,
		{begin: cores.begin, step: cores.step, promising: cores.promising, eighths: 12, least: 1, most: 24},
		{begin: relaxed.begin, step: relaxed.step, eighths: 12, least: 6, most: 16},
		g.neighbourhoods(),
		g.localSearch(),
	}, nil
}

// forNumber returns the other strategies for an objective in unary.
func (g *goal) forNumber() []strategy {
	below, near := strategy{begin: g.followBest, step: (&ascent{goal: g}).step, eighths: 8, least: 1, most: 8}, g.neighbourhoods()
	if !g.record.f.knowsNear() {
		// One number does not say which part of a model to mend, and the best so far
		// is a poor guide. So the ascent has most of the time until it stalls.
		near.eighths, near.least, near.most = 2, 1, 4
		below.begin, below.eighths, below.most = func() { g.steer(nil) }, 256, 256
	}
	return []strategy{below, near, g.localSearch()}
}

func (g *goal) neighbourhoods() strategy {
	return strategy{begin: g.followBest, step: newNeighbourhoodSearch(g).step, eighths: 8, least: 2, most: 24}
}

func (g *goal) localSearch() strategy {
	return strategy{begin: func() {}, step: (&walk{goal: g}).step, eighths: 4, least: 1, most: 24}
}

// errSpent is the result of a step when a strategy has nothing more to do.
var errSpent = errors.New("the strategy is spent")

func (g *goal) takeTurn(ctx context.Context, s *strategy, usual int) error {
	gap, end := g.upper()-g.lower(), g.work()+usual*s.eighths/8-s.overdrawn
	s.begin()
	for g.work() < end && !g.reached() {
		before := g.upper()
		err := s.step(ctx)
		if err == nil && g.upper() < before && g.record.f.knowsNear() {
			err = g.squeeze(ctx)
		}
		if errors.Is(err, errSpent) {
			return nil
		} else if err != nil && !errors.Is(err, ErrConflictLimit) {
			return err
		}
	}
	promising := g.upper()-g.lower() < gap
	if s.promising != nil {
		promising = s.promising()
	}
	s.overdrawn = g.work() - end
	if promising {
		s.eighths = min(4*s.eighths, s.most)
	} else {
		s.eighths = max(s.eighths/2, s.least)
	}
	return nil
}
