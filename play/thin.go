package play

import (
	"context"
	"errors"
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// Thin tries to leave out each batch of clues in turn, given by their names, and
// reports which can go together. The puzzle must have one answer. It keeps just
// that one and, if it was within a level before, stays within it.
func (g *Game) Thin(ctx context.Context, batches [][]string, ceiling Level) (gone []bool, err error) {
	if len(g.Answers) != 1 {
		return nil, errors.New("only a puzzle with one answer can be thinned")
	}
	t := thinning{g, batches, make([]bool, len(batches))}
	// To grade each try would take too long: go too far, and put back what is missed.
	if err := t.whileUnique(ctx, ceiling); err != nil || ceiling == Expert {
		return t.gone, err
	}
	return t.gone, t.restore(ctx, ceiling)
}

// Work measures what the game's deductions have cost so far, in literals propagated.
func (g *Game) Work() int {
	if g.probed == nil {
		return 0
	}
	return g.probed.Propagations()
}

type thinning struct {
	*Game
	batches [][]string
	gone    []bool
}

// guards returns the guards of the clues that are in no batch, and those of each batch.
func (t thinning) guards(f *formula) (fixed []sat.Lit, batches [][]sat.Lit) {
	batchOf := make(map[string]int)
	for i, names := range t.batches {
		for _, name := range names {
			batchOf[name] = i
		}
	}
	batches = make([][]sat.Lit, len(t.batches))
	for _, guard := range f.clues {
		if i, batched := batchOf[f.groups[guard].Name]; batched {
			batches[i] = append(batches[i], guard)
		} else {
			fixed = append(fixed, guard)
		}
	}
	return fixed, batches
}

// whileUnique keeps a batch if the proof that it can go is longer than suits the level.
func (t thinning) whileUnique(ctx context.Context, ceiling Level) error {
	conflicts := [...]int{Beginner: 5, Easy: 10, Medium: 30, Hard: 100, Expert: 300}[ceiling]
	f, _, err := t.loadRivals(ctx)
	if err != nil {
		return err
	}
	fixed, batches := t.guards(f)
	for _, guard := range fixed {
		f.Add(guard)
	}
	for i, batch := range batches {
		rival, err := f.SolveWithin(ctx, conflicts, slices.Concat(slices.Concat(batches[i+1:]...), sat.Negate(batch))...)
		if err != nil && !errors.Is(err, sat.ErrConflictLimit) {
			return err
		}
		t.gone[i] = rival == nil && err == nil
		if t.gone[i] {
			batch = sat.Negate(batch)
		}
		for _, verdict := range batch {
			f.Add(verdict)
		}
	}
	return nil
}

// restore walks through the puzzle, and puts a batch back whenever it is stuck.
func (t thinning) restore(ctx context.Context, ceiling Level) error {
	r, err := t.newReasoner(ctx, t.Blank())
	if err != nil {
		return err
	}
	fixed, batches := t.guards(r.formula)
	r.clues, r.ceiling = fixed, ceiling
	for i, batch := range batches {
		if !t.gone[i] {
			r.clues = append(r.clues, batch...)
		}
	}
	for r.finish(ceiling) == Expert && r.err == nil && slices.Contains(t.gone, true) {
		i := t.mostTelling(r, batches)
		t.gone[i], r.clues = false, append(r.clues, batches[i]...)
	}
	return r.err
}

// mostTelling returns the batch that is gone and would let the most follow at once.
func (t thinning) mostTelling(r *reasoner, batches [][]sat.Lit) (best int) {
	premises, most := slices.Clip(r.premises()), -1
	r.probe(premises...) // so that the others need to look only at what is new
	for i, batch := range batches {
		if !t.gone[i] {
			continue
		}
		implied, _ := r.probe(append(premises, batch...)...)
		if told := len(r.decided(implied.Trail[implied.Kept:])); told >= most {
			best, most = i, told
		}
	}
	return best
}
