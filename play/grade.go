package play

import "context"

// Difficulty returns the level of the hardest step on the easiest way through the
// puzzle. Any level below Expert proves that there is at most one answer, and it
// does not use the game's Answers.
func (g *Game) Difficulty(ctx context.Context) (level Level, err error) {
	if g.Grade != nil {
		return g.Grade(ctx)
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
