package play

import (
	"context"
	"slices"
)

// Difficulty returns the level of the hardest step on the easiest way through the
// puzzle. Any level below Expert proves that there is at most one answer, and it
// does not use the game's Answers.
func (g *Game) Difficulty(ctx context.Context) (level Level, err error) {
	if g.Steps != nil {
		return g.byTechniques(ctx)
	}
	_, level, err = g.Reach(ctx, Hard)
	return level, err
}

// Reach returns the marks that the model's steps up to a level decide, and the
// level of the hardest that was needed, which is Expert if any spot is left.
func (g *Game) Reach(ctx context.Context, ceiling Level) (Marks, Level, error) {
	r, err := g.newReasoner(ctx, g.Blank())
	if err != nil {
		return nil, 0, err
	}
	r.ceiling = min(ceiling, Hard)
	level := r.finish(Beginner)
	return r.marks, level, r.err
}

func (g *Game) byTechniques(ctx context.Context) (level Level, err error) {
	for marks := g.Blank(); slices.Contains(marks, Undecided); {
		steps := slices.Collect(g.Steps(marks))
		if len(steps) == 0 || ctx.Err() != nil {
			return Expert, ctx.Err()
		}
		level = max(level, steps[0].Level)
		for _, step := range steps {
			if step.Level <= level {
				marks[step.Spot] = step.Value
			}
		}
	}
	return level, nil
}
