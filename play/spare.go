package play

import (
	"context"
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// Spare names the clues that could each be left out, with the answer still
// unique. There are none unless it is unique now.
func (g *Game) Spare(ctx context.Context) (names []string, err error) {
	if len(g.Answers) != 1 {
		return nil, nil
	}
	if g.SpareClues != nil {
		return g.SpareClues(ctx)
	}
	f, answer, err := g.loadRivals(ctx)
	if err != nil {
		return nil, err
	}
	for i, border := range borders(f.built.Formula, f.clues) {
		// A rival would keep the clue if it agreed with the answer at the clue's border.
		// To say that it does not spares a proof that all the rest is still unique.
		asking := f.NewVar()
		if border != nil {
			f.Add(append(sat.Negate(literalsOf(answer, border)), -asking)...)
		}
		rival, err := f.Solve(ctx, append(allBut(f.clues, i), -f.clues[i], asking)...)
		if err != nil {
			return nil, err
		}
		if rival == nil {
			names = append(names, f.groups[f.clues[i]].Name)
		}
	}
	return names, nil
}

// literalsOf returns the literals of some variables that hold in a model.
func literalsOf(m sat.Model, variables []sat.Lit) (lits []sat.Lit) {
	for _, v := range variables {
		lits = append(lits, m.Pick(v))
	}
	return lits
}

// loadRivals returns the model with its clues under guards, less the first answer, and that answer.
func (g *Game) loadRivals(ctx context.Context) (f *formula, answer sat.Model, err error) {
	if _, err := g.load(ctx, &f, encode.GuardClues); err != nil {
		return nil, nil, err
	}
	answer, err = f.Solve(ctx, slices.Concat(f.clues, f.assume(g.Answers[0]))...)
	if err != nil {
		return nil, nil, err
	}
	same := literalsOf(answer, f.built.Shown())
	f.Add(sat.Negate(same)...)
	f.Prefer(same...) // a second answer is most often close to the first
	return f, slices.Clone(answer), nil
}

// allBut leaves out one literal, and puts the others in an order that starts alike for
// places that are close, so that a solver keeps most of its work from one to the next.
func allBut(lits []sat.Lit, i int) []sat.Lit {
	others := make([]sat.Lit, 0, len(lits))
	for len(lits) > 1 {
		if half := len(lits) / 2; i < half {
			others, lits = append(others, lits[half:]...), lits[:half]
		} else {
			others, lits, i = append(others, lits[:half]...), lits[half:], i-half
		}
	}
	return others
}
