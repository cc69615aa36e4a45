package sat

import (
	"cmp"
	"context"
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
func (g *goal) stepConflicts() int { return max(g.fewer(100), g.Conflicts()/64) }

// fewer cuts a number of conflicts for a long objective, whose conflicts are slow.
func (g *goal) fewer(conflicts int) int {
	const long, least = 5000, 5
	return max(conflicts*long/max(len(g.cost.Terms), long), least)
}

// try searches within some conflicts, and keeps a model that is as good as the best.
func (g *goal) try(ctx context.Context, conflicts int, assumptions ...Lit) (Model, error) {
	g.otherWork += g.f.Vars/4 + perConflict
	m, err := g.SolveWithin(ctx, conflicts, assumptions...)
	if m == nil {
		return nil, err
	}
	if before := g.upper(); g.cost.Value(m) <= before {
		g.current, g.inSolver = m, append(g.inSolver[:0], g.solver.Model()...)
		g.record.offer(m)
		if g.upper() < before {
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
	g.solver.Prefer(append(m.lits(), g.rename(g.ceiling.relaxed())...))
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
