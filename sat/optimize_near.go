package sat

import (
	"context"
	"errors"
	"math/rand/v2"
)

// A neighbourhoodSearch is large neighbourhood search (Shaw 1998). It frees some
// variables of the current model, holds the others, and briefly looks for a model
// that does without one of the costs. One that is no worse becomes the current
// model, so the search drifts across plateaus.
type neighbourhoodSearch struct {
	*goal
	random *rand.Rand
	shapes []shape
	turn   int
	drifts bool // or else each search must gain
	gain   int

	choices []Lit // the variables that decide the rest
	costs   []Lit // by variable: the literal of it that costs, or 0
	graph   *incidence
	free    []bool // by variable
	held    []Lit
}

// A shape is one way to pick the literals to hold.
type shape struct {
	hold  func(seed Lit, share float64)
	share float64 // of the variables to free, which adapts so that searches just end
}

func newNeighbourhoodSearch(g *goal) *neighbourhoodSearch {
	f := g.record.f
	n := &neighbourhoodSearch{
		goal: g, random: rand.New(rand.NewPCG(1, 2)),
		choices: f.Shown(), costs: make([]Lit, f.Vars+1), free: make([]bool, f.Vars+1),
	}
	if len(n.choices) == 0 {
		n.choices = (&Formula{Vars: f.Vars}).Shown()
	}
	for _, t := range g.cost.Terms {
		n.costs[t.Lit.Var()] = t.Lit
	}
	n.shapes = []shape{{n.holdDistant, 0.1}, {n.holdAtRandom, 0.3}, {n.holdSavings, 0.3}}
	_, n.drifts = g.ceiling.(*linearCeiling)
	if f.knowsNear() {
		n.shapes, n.drifts = []shape{{n.holdAsLazySays, 0.2}}, false
	}
	return n
}

func (n *neighbourhoodSearch) step(ctx context.Context) error {
	const conflicts, growth = 50, 1.05
	n.turn++
	s := &n.shapes[n.turn%len(n.shapes)]
	seed := n.pickCost()
	if n.drifts {
		n.gain, n.held = 0, append(n.ceiling.below(0), -seed)
	} else {
		n.gain = min(max(n.gain, 1), (n.upper()-n.lower()+1)/2)
		n.held = n.ceiling.below(n.gain)
	}
	s.hold(seed, s.share)
	m, err := n.try(ctx, n.fewer(conflicts), n.held...)
	switch {
	case m != nil:
		n.gain *= 2
		n.followBest()
	case n.gain > 1:
		n.gain /= 2
	case errors.Is(err, ErrConflictLimit):
		s.share /= growth
	default:
		s.share = min(s.share*growth, 1)
	}
	return err
}

// keep holds a variable's value, unless that costs.
func (n *neighbourhoodSearch) keep(v Lit) {
	if l := n.current.Pick(Lit(v.Var())); l != n.costs[v.Var()] {
		n.held = append(n.held, l)
	}
}

func (n *neighbourhoodSearch) holdAtRandom(_ Lit, share float64) {
	for _, v := range n.choices {
		if n.random.Float64() >= share {
			n.keep(v)
		}
	}
}

// holdSavings leaves the choices free, and holds some of the costs that are avoided.
func (n *neighbourhoodSearch) holdSavings(_ Lit, share float64) {
	for _, t := range n.cost.Terms {
		if n.random.Float64() >= share {
			n.keep(t.Lit)
		}
	}
}

func (n *neighbourhoodSearch) holdDistant(seed Lit, share float64) {
	clear(n.free)
	n.releaseConnected(seed, share)
	for _, v := range n.choices {
		if !n.free[v.Var()] {
			n.keep(v)
		}
	}
}

func (n *neighbourhoodSearch) holdAsLazySays(_ Lit, share float64) {
	n.held = append(n.held, n.record.f.near(n.current, n.random, share)...)
}

// pickCost returns a literal that costs in the current model, a heavy one more often.
func (n *neighbourhoodSearch) pickCost() Lit {
	left := n.random.IntN(n.upper() - n.cost.Base)
	for _, t := range n.cost.Terms {
		if n.current.Holds(t.Lit) {
			left -= t.Weight
			if left < 0 {
				return t.Lit
			}
		}
	}
	return False
}

// releaseConnected spreads from the seed through constraints, in a random order.
func (n *neighbourhoodSearch) releaseConnected(seed Lit, share float64) {
	if n.graph == nil {
		n.graph = newIncidence(n.record.f)
	}
	wanted := int(share * float64(len(n.free)))
	reached := []int32{int32(seed.Var())}
	n.free[seed.Var()] = true
	for tries := 0; len(reached) < wanted && tries < 4*wanted; tries++ {
		in := n.graph.constraints[reached[n.random.IntN(len(reached))]]
		if len(in) == 0 {
			continue
		}
		members := n.graph.variables[in[n.random.IntN(len(in))]]
		first := n.random.IntN(len(members))
		for i := range min(len(members), wanted/4+1) {
			if v := members[(first+i)%len(members)]; !n.free[v] {
				n.free[v], reached = true, append(reached, v)
			}
		}
	}
}
