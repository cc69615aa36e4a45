package sudoku

import (
	"context"
	"slices"
	"sync"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/bands"
)

// A workspace holds the 9×9 puzzles of a batch in the form that their solver takes.
type workspace struct {
	puzzles []bands.Grid
	results []bands.Result
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

func (in *Instance) suitsBands() bool { return len(in.Givens) == classicCells && in.rules == nil }

// solveBatch solves the classic 9×9 puzzles side by side, and any others one by one.
func solveBatch(ctx context.Context, instances []Instance, limit int, tallies []cluesat.Tally[Grid]) error {
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	w.puzzles = w.puzzles[:0]
	for _, in := range instances {
		if in.suitsBands() {
			w.puzzles = append(w.puzzles, bands.Grid(in.Givens))
		}
	}
	w.results = slices.Grow(w.results[:0], len(w.puzzles))[:len(w.puzzles)]
	err := bands.Batch{Puzzles: w.puzzles, Limit: uint64(limit)}.Solve(ctx, w.results)

	results := w.results
	for i := 0; i < len(instances) && err == nil; i++ {
		tally := &tallies[i]
		tally.Count, tally.First = 0, tally.First[:0]
		if !instances[i].suitsBands() {
			if err = admit(ctx, instances[i]); err == nil {
				tally.Count, tally.First, err = instances[i].countUpTo(ctx, limit)
			}
			continue
		}
		tally.Count = int(results[0].Count)
		if tally.Count > 0 {
			tally.First = append(tally.First, results[0].First[:]...)
		}
		results = results[1:]
	}
	return err
}
