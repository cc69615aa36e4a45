package sat

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
)

// A neighbourhoodSearch is large neighbourhood search (Shaw 1998). It frees some
// variables of the current model, holds the others, and briefly looks for a model
// that does without one of the costs. One that is no worse becomes the current
// model, so the search drifts across plateaus.
type neighbourhoodSearch struct {
	*goal
	random *rand.Rand
	shapes [3]shape
	turn   int

	choices []Lit // the variables that can be held
	costs   []Lit // by variable: the literal of it that costs, or 0
	graph   *incidence
	free    []bool // by variable
	held    []Lit
}

// A shape is one way to pick the free variables.
type shape struct {
	release func(seed Lit, share float64)
	holds   func() []Lit // the variables that it holds unless they are free
	share   float64      // of those to free, which adapts so that searches just end
}

func newNeighbourhoodSearch(g *goal) *neighbourhoodSearch {
	f := g.record.f
	n := &neighbourhoodSearch{
		goal: g, random: rand.New(rand.NewPCG(1, 2)),
		choices: choiceVariables(f), costs: make([]Lit, f.Vars+1), free: make([]bool, f.Vars+1),
	}
	costly := Negate(cheapSides(g.cost.Terms))
	for _, l := range costly {
		n.costs[l.Var()] = l
	}
	choices := func() []Lit { return n.choices }
	n.shapes = [...]shape{
		{n.releaseConnected, choices, 0.1},
		{n.releaseAtRandom, choices, 0.3},
		{n.releaseAtRandom, func() []Lit { return costly }, 0.3},
	}
	return n
}

// choiceVariables returns the variables that decide the rest. Those that a lazy
// constraint fills in after the search cannot be held, and those it watches can.
func choiceVariables(f *Formula) []Lit {
	var choices []Lit
	for _, lazy := range f.Lazy {
		if lazy.Repair != nil {
			choices = append(choices, lazy.Watch...)
		}
	}
	if len(choices) == 0 {
		choices = f.Shown()
	}
	if len(choices) == 0 {
		choices = (&Formula{Vars: f.Vars}).Shown()
	}
	variables := make([]Lit, 0, len(choices))
	for _, l := range choices {
		if !l.IsConst() {
			variables = append(variables, Lit(l.Var()))
		}
	}
	slices.Sort(variables)
	return slices.Compact(variables)
}

func (n *neighbourhoodSearch) step(ctx context.Context) error {
	const conflicts, growth = 50, 1.05
	n.turn++
	s := &n.shapes[n.turn%len(n.shapes)]
	seed := n.pickCost()
	clear(n.free)
	s.release(seed, s.share)
	n.held = append(n.held[:0], n.ceiling.below(0)...)
	if _, unary := n.ceiling.(ladderCeiling); unary {
		n.held = append(n.held[:0], n.ceiling.below(1)...)
	} else {
		n.held = append(n.held, -seed)
	}
	for _, v := range s.holds() {
		if l := n.current.Pick(v); !n.free[v.Var()] && l != n.costs[v.Var()] {
			n.held = append(n.held, l)
		}
	}
	m, err := n.try(ctx, conflicts, n.held...)
	switch {
	case m != nil:
		n.followBest()
	case errors.Is(err, ErrConflictLimit):
		s.share /= growth
	default:
		s.share = min(s.share*growth, 1)
	}
	return err
}

// pickCost returns a literal that costs in the current model, a heavy one more often.
func (n *neighbourhoodSearch) pickCost() Lit {
	left := n.random.IntN(n.upper() - n.cost.Base)
	for _, t := range n.cost.Terms {
		if n.current.Holds(t.Lit) {
			if left -= t.Weight; left < 0 {
				return t.Lit
			}
		}
	}
	return False
}

func (n *neighbourhoodSearch) releaseAtRandom(_ Lit, share float64) {
	for v := range n.free {
		n.free[v] = n.random.Float64() < share
	}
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

// An incidence says which variables are in which constraints.
type incidence struct {
	variables   [][]int32 // by constraint
	constraints [][]int32 // by variable
}

func newIncidence(f *Formula) *incidence {
	g := &incidence{constraints: make([][]int32, f.Vars+1)}
	add := func(lits []Lit) {
		members := make([]int32, len(lits))
		for i, l := range lits {
			members[i] = int32(l.Var())
			g.constraints[l.Var()] = append(g.constraints[l.Var()], int32(len(g.variables)))
		}
		g.variables = append(g.variables, members)
	}
	for clause := range f.Clauses() {
		add(clause)
	}
	for _, c := range f.Linears {
		add(cheapSides(c.Terms))
	}
	return g
}
