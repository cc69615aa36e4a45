package play

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/cluesat/cluesat/encode"
)

// A Hint names a player's mistakes, or else the next step. It has neither when the
// board is full, when nothing more is forced, or when the puzzle has no answer.
type Hint struct {
	// Mistakes are the spots whose marks no answer has. If there is none such, but
	// no answer has all the marks, Together is set and they are some that clash.
	Mistakes []int
	Together bool

	Step *Step
}

// Hint returns the first of [Game.Walk].
func (g *Game) Hint(ctx context.Context, marks Marks) (Hint, error) {
	for hint, err := range g.Walk(ctx, marks) {
		return hint, err
	}
	return Hint{}, nil
}

// Walk yields the mistakes among the marks, or else one step after another for as
// long as any is forced.
func (g *Game) Walk(ctx context.Context, marks Marks) iter.Seq2[Hint, error] {
	return func(yield func(Hint, error) bool) {
		if err := g.Validate(marks); err != nil {
			yield(Hint{}, err)
			return
		}
		if len(g.Answers) == 0 {
			return
		}
		answer, wrong, err := g.complete(ctx, marks)
		if answer == nil || err != nil {
			yield(wrong, err)
			return
		}
		for marks := slices.Clone(marks); slices.Contains(marks, Undecided); {
			step, err := g.nextStep(ctx, marks, answer)
			if err != nil {
				yield(Hint{}, err)
				return
			}
			if step == nil || !yield(Hint{Step: step}, nil) {
				return
			}
			marks[step.Spot] = step.Value
		}
	}
}

// complete returns an answer that has the marks, or else the mistakes.
func (g *Game) complete(ctx context.Context, marks Marks) (answer Marks, wrong Hint, err error) {
	for _, answer := range g.Answers {
		wrong.Mistakes = differences(marks, answer)
		if wrong.Mistakes == nil {
			return answer, wrong, nil
		}
	}
	if len(g.Answers) == 1 {
		return nil, wrong, nil
	}
	f, err := g.load(ctx, &g.plain, encode.NoGuards)
	if err != nil {
		return nil, Hint{}, err
	}
	if answer, err = g.solve(ctx, f.assume(marks)...); answer != nil || err != nil {
		return answer, Hint{}, err
	}
	clash, err := f.MinimalCore(ctx)
	if err != nil {
		return nil, Hint{}, err
	}
	var alone, together []int
	for _, spot := range wrong.Mistakes {
		if answer, err = g.solve(ctx, f.literals[choice{spot, marks[spot]}]); err != nil {
			return nil, Hint{}, err
		} else if answer == nil {
			alone = append(alone, spot)
		}
	}
	if alone != nil {
		return nil, Hint{Mistakes: alone}, nil
	}
	for spot, number := range marks {
		if slices.Contains(clash, f.literals[choice{spot, number}]) {
			together = append(together, spot)
		}
	}
	return nil, Hint{Mistakes: together, Together: true}, nil
}

// differences returns the spots that are marked, but not as in the answer.
func differences(marks, answer Marks) (spots []int) {
	for spot, number := range marks {
		if number != Undecided && number != answer[spot] {
			spots = append(spots, spot)
		}
	}
	return spots
}

// nextStep returns nil if nothing is forced. It checks the step against an answer that has the marks.
func (g *Game) nextStep(ctx context.Context, marks, answer Marks) (step *Step, err error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if g.Step != nil {
		if own, found := g.Step(marks); found {
			step = &own
		}
	}
	if step == nil {
		step, err = g.deduce(ctx, marks, answer)
	}
	if step != nil && (marks[step.Spot] != Undecided || step.Value != answer[step.Spot]) {
		return nil, fmt.Errorf("internal fault: the step %q is false", step.Reason)
	}
	return step, err
}
