package bands

import (
	"cmp"
	"context"
	"sync"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

// A Batch is some puzzles to solve together.
type Batch struct {
	Puzzles []Grid
	// Barred is nil, or gives for each puzzle a place that its solutions must not have.
	Barred []shape.Place
	// Limit is the most solutions to find of each puzzle, and 0 for all.
	Limit uint64
}

// A Result is what a batch finds out about one puzzle.
type Result struct {
	Count uint64 // the number of solutions, up to the limit
	First Grid   // the first of them, if there is one
}

// Solve fills in a result for each puzzle. It uses one core and the widest
// vectors that the processor has; GODEBUG=cpu.avx512f=off takes away the widest,
// and GODEBUG=cpu.avx2=off all of them.
func (b Batch) Solve(ctx context.Context, results []Result) (err error) {
	// With most lanes idle, the portable search is faster.
	if usable := kernels(); len(usable) > 0 && len(b.Puzzles) >= laneCount/2 {
		_, err = b.inLanes(ctx, usable[0], results)
	} else {
		_, err = b.oneByOne(ctx, results)
	}
	return err
}

// load sets a board to the ith puzzle.
func (b *Batch) load(t *tables, i int, into *board) {
	into.load(&b.Puzzles[i])
	if b.Barred != nil {
		places := &into.places[b.Barred[i].Digit-1]
		*places = places.without(t.cell[positionOf(b.Barred[i].Cell)])
	}
}

var laneSearches = sync.Pool{New: func() any { return &laneSearch{tables: sharedTables()} }}

func (b Batch) inLanes(ctx context.Context, k kernel, results []Result) (guesses int, err error) {
	s := laneSearches.Get().(*laneSearch)
	defer laneSearches.Put(s)
	s.Batch, s.results, s.started, s.guesses, s.gaveUp = b, results, 0, 0, nil
	err = s.run(ctx, k)
	for _, i := range s.gaveUp {
		err = cmp.Or(err, b.learn(ctx, i, &results[i]))
	}
	return s.guesses, err
}

func (b Batch) oneByOne(ctx context.Context, results []Result) (guesses int, err error) {
	var result *Result
	s := search{ctx: ctx, tables: sharedTables(), found: func(solved *board) bool {
		result.Count++
		if result.Count == 1 {
			solved.write(&result.First)
		}
		return result.Count != b.Limit
	}}
	for i := 0; i < len(b.Puzzles) && ctx.Err() == nil; i++ {
		result = &results[i]
		result.Count = 0
		b.load(s.tables, i, &s.stack[0])
		if gaveUp := s.run(); gaveUp {
			err = b.learn(ctx, i, result)
		}
	}
	return s.guesses, cmp.Or(err, ctx.Err())
}

// learn solves the ith puzzle by clause learning.
func (b Batch) learn(ctx context.Context, i int, result *Result) error {
	var barred []shape.Place
	if b.Barred != nil {
		barred = b.Barred[i : i+1]
	}
	return learn(ctx, &b.Puzzles[i], barred, func(solution *Grid) bool {
		result.Count++
		if result.Count == 1 {
			result.First = *solution
		}
		return result.Count != b.Limit
	})
}
