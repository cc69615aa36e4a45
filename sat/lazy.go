package sat

import (
	"math/rand/v2"
	"slices"
)

// A Lazy is a constraint that takes too many clauses to state in advance. It has
// Cuts, a Propagator, or both.
type Lazy struct {
	// Cuts returns clauses of the constraint that m breaks, and none if m obeys it.
	// It may be nil if the Propagator rejects every such model.
	Cuts func(m Model) [][]Lit

	// Repair, if set with Cuts, changes m in the hope that it then obeys the
	// constraint. The result is used only if it satisfies the whole formula.
	Repair func(m Model)

	// Near, if set, gives an [Optimizer] a neighbourhood of a model: literals of m that
	// keep all but a share of its choices. Other variables are then never held.
	Near func(m Model, random *rand.Rand, share float64) []Lit

	// Propagator, if set, makes the constraint's propagator for one solver.
	Propagator func() Propagator

	// Watch lists the variables that the constraint depends on. Without a propagator it may be nil.
	Watch []Lit

	// Transient says that the propagator's clauses are only reasons, which the
	// solver drops when it backjumps. That suits one that gives very many.
	Transient bool

	guards []Lit // the propagator rests unless they all hold
}

// If returns the constraint that c holds if guard does.
func (c Lazy) If(guard Lit) Lazy {
	if guard == True {
		return c
	}
	if cuts := c.Cuts; cuts != nil {
		c.Cuts = func(m Model) (guarded [][]Lit) {
			if m.Holds(guard) {
				for _, cut := range cuts(m) {
					guarded = append(guarded, append(slices.Clip(cut), -guard))
				}
			}
			return guarded
		}
	}
	c.guards = append(slices.Clip(c.guards), guard)
	return c
}

// A Propagator enforces a lazy constraint during the search and in probes, in the
// manner of IPASIR-UP. It is called once at the start, and then whenever unit
// propagation has ended and has assigned a watched variable. The trail that it
// sees has only the watched variables.
//
// It returns clauses of the constraint that are false now, or have one literal
// left. They are copied at once. The solver may forget them later, so a clause is
// to be returned each time that it applies.
type Propagator func(p *Partial) [][]Lit

func (f *Formula) knowsNear() bool {
	return slices.ContainsFunc(f.Lazy, func(c Lazy) bool { return c.Near != nil })
}

func (f *Formula) hasRepairs() bool {
	return slices.ContainsFunc(f.Lazy, func(c Lazy) bool { return c.Repair != nil })
}

func (f *Formula) near(m Model, random *rand.Rand, share float64) (held []Lit) {
	for _, lazy := range f.Lazy {
		if lazy.Near != nil {
			held = append(held, lazy.Near(m, random, share)...)
		}
	}
	return held
}

func (s *Session) cuts(m Model) (cuts [][]Lit) {
	for _, lazy := range s.f.Lazy {
		if lazy.Cuts != nil {
			cuts = append(cuts, lazy.Cuts(m)...)
		}
	}
	return cuts
}

// repair reports whether the lazy constraints' repairs made m a model after all.
func (s *Session) repair(m Model) bool {
	tried := false
	for _, lazy := range s.f.Lazy {
		if lazy.Repair != nil {
			lazy.Repair(m)
			tried = true
		}
	}
	broken := func(lazy Lazy) bool { return !lazy.obeyedBy(m) }
	return tried && !slices.ContainsFunc(s.f.Lazy, broken) && s.f.SatisfiedBy(m) && s.extra.SatisfiedBy(m)
}

func (c Lazy) obeyedBy(m Model) bool {
	if c.Cuts != nil {
		return len(c.Cuts(m)) == 0
	}
	if c.Propagator == nil {
		return true
	}
	whole := trail{values: make([]Lit, len(m)+1)}
	for v := range m {
		whole.push(m.Pick(Lit(v + 1)))
	}
	w := newWatcher(c, len(m))
	return !w.update(&whole) || len(w.call(false)) == 0
}
