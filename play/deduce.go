package play

import (
	"context"
	"errors"
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// An argument is why a choice must be made. As in Demystify (Espasa and others,
// 2021), the simplest step is the one whose denial has the smallest core.
type argument struct {
	choice
	premises []sat.Lit // rules, clues and marks
	lemmas   []lemma   // what must be ruled out on the way

	obscure      bool // whether all that can be said is that the only answer has the choice
	implications int  // that propagation made, among the model's own variables too
}

// deduce finds the next step from the model, or nil if nothing is forced.
func (g *Game) deduce(ctx context.Context, marks, answer Marks) (*Step, error) {
	r, err := g.newReasoner(ctx, marks)
	if err != nil {
		return nil, err
	}
	var best *argument
	found, level := r.advance(Beginner)
	if found != nil {
		best = r.simplest(found, level)
	} else if r.err == nil {
		best, r.err = g.bySearch(ctx, marks, answer)
	}
	if best == nil {
		return nil, r.err
	}
	step := &Step{Spot: best.spot, Value: best.number, Reason: r.word(*best, level), Level: g.overall(level)}
	for _, l := range best.premises {
		if group, guard := r.groups[l]; !guard {
			step.Because = append(step.Because, g.Spots[r.marked(l).spot].Area)
		} else if group.Kind == encode.Clue {
			step.Because = append(step.Because, g.Where(group.Name)...)
		}
	}
	if r.err != nil {
		return nil, r.err
	}
	return step, nil
}

// overall returns the level of a step that the model found. One that the puzzle's
// own techniques missed is for experts.
func (g *Game) overall(level Level) Level {
	if g.Step != nil {
		return Expert
	}
	return level
}

// mostPremises bounds the arguments that are worth shrinking. Longer ones are abridged anyway.
const mostPremises = 48

// shrink leaves out what it can of premises that clash with a supposition, the last first.
func shrink(premises []sat.Lit, supposed sat.Lit, clash func([]sat.Lit) bool) []sat.Lit {
	premises = slices.DeleteFunc(slices.Clone(premises), func(l sat.Lit) bool { return l == supposed })
	for i := len(premises) - 1; i >= 0 && len(premises) <= mostPremises; i-- {
		if clash(slices.Concat(premises[:i], premises[i+1:], []sat.Lit{supposed})) {
			premises = slices.Delete(premises, i, i+1)
		}
	}
	return premises
}

// bySearch returns the argument for the spot whose other values are soonest
// refuted, or nil if each open spot differs among the answers that have the marks.
// If there is just one answer, it gives up on reasons that no person would follow.
func (g *Game) bySearch(ctx context.Context, marks, answer Marks) (*argument, error) {
	const firstBudget, growth, shrinkingBudget = 4, 4, 10 // conflicts
	const patience = 600_000                              // propagations
	f, err := g.load(ctx, &g.searched, encode.GuardCluesAndRules)
	if err != nil {
		return nil, err
	}
	var open []choice
	for spot, number := range marks {
		if number == Undecided {
			open = append(open, choice{spot, answer[spot]})
		}
	}
	premises := slices.Clip(slices.Concat(f.rules, f.assume(marks), f.clues))
	start := f.Propagations()
	weary := func() bool { return f.Propagations()-start > patience }
	for conflicts := firstBudget; len(open) > 0; conflicts *= growth {
		for i := 0; i < len(open); i++ {
			if weary() && len(g.Answers) == 1 {
				return &argument{choice: open[0], obscure: true}, nil
			}
			denial := -f.literals[open[i]]
			rival, err := f.SolveWithin(ctx, conflicts, append(premises, denial)...)
			switch {
			case errors.Is(err, sat.ErrConflictLimit):
			case err != nil:
				return nil, err
			case rival != nil:
				open = slices.DeleteFunc(open, func(c choice) bool { return !rival.Holds(f.literals[c]) })
				i = -1
			default:
				core := shrink(f.Core(), denial, func(assumptions []sat.Lit) bool {
					if weary() {
						return false
					}
					m, err := f.SolveWithin(ctx, shrinkingBudget, assumptions...)
					return m == nil && err == nil
				})
				return &argument{choice: open[i], premises: core}, ctx.Err()
			}
		}
	}
	return nil, nil
}
