package sat

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
)

// A goal is one objective, while it is being minimised. Its searches never rule
// out a model that is as good as the best, so the solver can go on to the next.
type goal struct {
	*Session
	record *record
	rank   int
	cost   Sum // normal

	ceiling   ceiling
	current   Model // the latest of the models that are as good as the best
	inSolver  Model // the same with the solver's own variables, which need guiding too
	otherWork int   // than propagations and conflicts
}

func newGoal(s *Session, r *record, rank int) *goal {
	return &goal{Session: s, record: r, rank: rank, cost: r.f.Objectives[rank].Normal(), current: r.Model, inSolver: slices.Clone(s.solver.Model())}
}

func (g *goal) upper() int { return g.record.Cost[g.rank] }

func (g *goal) lower() int { return g.record.Bound[g.rank] }

func (g *goal) raise(bound int) { g.record.Bound[g.rank] = max(g.lower(), bound) }

func (g *goal) reached() bool { return g.lower() >= g.upper() }

// work measures what the session has done, in about the time of a propagation.
func (g *goal) work() int {
	return g.Propagations() + perConflict*g.Conflicts() + g.otherWork
}

const perConflict = 50

// A strategy is one way to narrow the gap between the bound and the best model.
type strategy struct {
	// begin is called at the start of each turn, and step until the turn is over.
	begin func()
	step  func(context.Context) error

	// A turn is some eighths of the usual length: most if the last one narrowed the
	// gap, and otherwise half as many as the last, down to least.
	eighths, least, most int
	overdrawn            int // the work by which its last step outlasted the turn
}

// reach returns once the best model is proved optimal, or with an error.
func (g *goal) reach(ctx context.Context) error {
	strategies, err := g.strategies(ctx)
	const shortestTurn = 20_000
	for start := g.work(); err == nil && !g.reached(); {
		usual := max(shortestTurn, (g.work()-start)/16)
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
	near := strategy{begin: g.followBest, step: newNeighbourhoodSearch(g).step, eighths: 8, least: 2, most: 24}
	if rungs, unary := g.record.f.ladder(g.cost); unary {
		g.ceiling = ladderCeiling{g, append(rungs, False)}
		below := strategy{begin: g.followBest, step: (&ascent{goal: g}).step, eighths: 8, least: 1, most: 8}
		return []strategy{above, below, near}, nil
	}
	ceiling, err := newLinearCeiling(ctx, g)
	g.ceiling = ceiling
	cores, relaxed := newCoreSearch(g), newRelaxation(g, ceiling)
	return []strategy{
		above,
		{begin: cores.begin, step: cores.step, eighths: 8, least: 4, most: 12},
		near,
		{begin: relaxed.begin, step: relaxed.step, eighths: 8, least: 4, most: 12},
	}, err
}

// errSpent is the result of a step when a strategy has nothing more to do.
var errSpent = errors.New("the strategy is spent")

func (g *goal) takeTurn(ctx context.Context, s *strategy, usual int) error {
	gap, end := g.upper()-g.lower(), g.work()+usual*s.eighths/8-s.overdrawn
	for s.begin(); g.work() < end && !g.reached(); {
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
	s.eighths, s.overdrawn = max(s.eighths/2, s.least), g.work()-end
	if g.upper()-g.lower() < gap {
		s.eighths = s.most
	}
	return nil
}

// squeeze keeps all the choices of the current model, and asks for the least cost
// that they imply. That takes the slack out of a schedule.
func (g *goal) squeeze(ctx context.Context) error {
	held := g.record.f.near(g.current, rand.New(rand.NewPCG(1, 2)), 0)
	implied, err := g.Probe(ctx, held...)
	if implied == nil {
		return err
	}
	least := g.cost.Base
	for _, t := range g.cost.Terms {
		if implied.Holds(t.Lit) {
			least += t.Weight
		}
	}
	if least < g.upper() {
		_, err = g.try(ctx, briefly, append(held, g.ceiling.below(g.upper()-least)...)...)
		g.followBest()
	}
	return err
}

// stepConflicts is the length of a step in a long search.
func (g *goal) stepConflicts() int { return max(100, g.Conflicts()/64) }

// try searches within some conflicts, and keeps a model that is as good as the best.
func (g *goal) try(ctx context.Context, conflicts int, assumptions ...Lit) (Model, error) {
	g.otherWork += g.f.Vars/4 + perConflict
	m, err := g.SolveWithin(ctx, conflicts, assumptions...)
	if m == nil {
		return nil, err
	}
	if before := g.upper(); g.cost.Value(m) <= before {
		g.current, g.inSolver = m, append(g.inSolver[:0], g.solver.Model()...)
		if g.record.offer(m); g.upper() < before {
			g.ceiling.tighten()
		}
	}
	return m, nil
}

// followBest makes the solver's decisions those of the best model, which is
// solution-guided search (Demirović, Chu and Stuckey 2018).
func (g *goal) followBest() { g.steer(g.inSolver) }

// steer prefers the values of a model in the solver's own names, and no ceiling.
func (g *goal) steer(m Model) {
	relaxed := g.rename(g.ceiling.relaxed())
	lits := make([]Lit, len(m), len(m)+len(relaxed))
	for v := range lits {
		lits[v] = m.Pick(Lit(v + 1))
	}
	g.solver.Prefer(append(lits, relaxed...))
}

func heaviestFirst(terms []Term) []Term {
	terms = slices.Clone(terms)
	slices.SortStableFunc(terms, func(s, t Term) int { return cmp.Compare(t.Weight, s.Weight) })
	return terms
}

// cheapSides returns the literals under which the terms cost nothing.
func cheapSides(terms []Term) []Lit {
	lits := make([]Lit, len(terms))
	for i, t := range terms {
		lits[i] = -t.Lit
	}
	return lits
}
