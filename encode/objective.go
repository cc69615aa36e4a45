package encode

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A goal is how the model stated one of the formula's objectives.
type goal int

const (
	minimized goal = iota
	maximized
	softened
)

// Minimize adds an objective, which ranks below those added before it.
func (b *Builder) Minimize(cost sat.Sum) { b.addObjective(minimized, cost) }

// Maximize is [Builder.Minimize] for a sum that should be large. The formula
// holds its negation.
func (b *Builder) Maximize(gain sat.Sum) { b.addObjective(maximized, gain.Times(-1)) }

// Soft asks that one of the literals be true, at a cost of weight if none is.
// All such costs add up to one objective, whose rank is that of the first.
// [Builder.IsEqual], [Builder.IsBetween] and the gates make a literal of most
// constraints.
func (b *Builder) Soft(weight int, lits ...sat.Lit) {
	if !slices.Contains(b.goals, softened) {
		b.addObjective(softened, sat.Sum{})
	}
	b.f.Objectives[slices.Index(b.goals, softened)].Add(weight, b.And(b.guard, -b.Or(lits...)))
}

func (b *Builder) addObjective(g goal, cost sat.Sum) {
	b.goals, b.f.Objectives = append(b.goals, g), append(b.f.Objectives, cost)
}
