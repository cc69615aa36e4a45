package play

import (
	"context"
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// Difficulty returns the level of the hardest step on the easiest way through the
// puzzle. Any level below Expert proves that there is at most one answer, and it
// does not use the game's Answers.
func (g *Game) Difficulty(ctx context.Context) (level Level, err error) {
	if g.Step != nil {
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
	marks := g.Blank()
	for range marks {
		step, found := g.Step(marks)
		if !found || ctx.Err() != nil {
			return Expert, ctx.Err()
		}
		marks[step.Spot], level = step.Value, max(level, step.Level)
	}
	return level, nil
}

// Spare names the clues that could each be left out, with the answer still
// unique. There are none unless it is unique now.
func (g *Game) Spare(ctx context.Context) (names []string, err error) {
	if len(g.Answers) != 1 {
		return nil, nil
	}
	f, err := g.loadRivals(ctx)
	if err != nil {
		return nil, err
	}
	spare := make(map[sat.Lit]bool)
	for i, clue := range f.clues {
		if spare[clue] {
			continue
		}
		rival, err := f.Solve(ctx, slices.Concat(f.clues[:i], f.clues[i+1:])...)
		if err != nil {
			return nil, err
		}
		if rival == nil {
			noteUnused(spare, f.clues, f.Core())
		}
	}
	for _, clue := range f.clues {
		if spare[clue] {
			names = append(names, f.groups[clue].Name)
		}
	}
	return names, nil
}

// loadRivals returns the model with its clues under guards, less the first answer.
func (g *Game) loadRivals(ctx context.Context) (f *formula, err error) {
	if _, err := g.load(ctx, &f, encode.GuardClues); err != nil {
		return nil, err
	}
	answer, err := f.Solve(ctx, slices.Concat(f.clues, f.assume(g.Answers[0]))...)
	if err != nil {
		return nil, err
	}
	var same []sat.Lit
	for _, v := range f.built.Shown() {
		same = append(same, answer.Pick(v))
	}
	f.Add(sat.Negate(same)...)
	f.Prefer(same...) // a second answer is most often close to the first
	return f, nil
}

// noteUnused adds the clues that a proof of uniqueness did without.
func noteUnused(spare map[sat.Lit]bool, clues, core []sat.Lit) {
	used := make(map[sat.Lit]bool, len(core))
	for _, l := range core {
		used[l] = true
	}
	for _, clue := range clues {
		spare[clue] = spare[clue] || !used[clue]
	}
}
