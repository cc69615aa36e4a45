package cluesat

import (
	"cmp"
	"context"
	"math/rand/v2"

	"golang.org/x/sync/errgroup"
)

// A Batch is a puzzle's ability to take many small instances at once, with far
// less work for each than one by one. It is part of the native solver.
type Batch[I, A any] struct {
	// Skim reads an instance that is just this line, as Parse would, reusing the
	// memory of in. It reports false to leave the line to Parse, as it must a title.
	Skim func(line []byte, in *I) bool

	// Solve fills in a tally for each instance, on one core, reusing the memory of
	// the tallies. It stops counting at limit, unless that is 0.
	Solve func(ctx context.Context, instances []I, limit int, tallies []Tally[A]) error

	// Generate makes, from each source of chance, what the puzzle's Generate would.
	// Together says how many are best made at once.
	Generate func(context.Context, Recipe, []*rand.Rand) ([]I, error)
	Together func(Recipe) int
}

// A Tally is the number of an instance's answers, up to some limit, and the
// first of them if there is one.
type Tally[A any] struct {
	Count int
	First A
}

// bundleSize is how many instances go to a batch solver at once: enough to keep
// it busy, and few enough to stay in the cache.
const bundleSize = 512

// Batchable reports whether a batch solver can stand in for what o asks.
func (o Options) Batchable() bool {
	return (o.Engine == "" || o.Engine == Auto || o.Engine == Native) && !o.CrossCheck && o.Share == Share{}
}

// SolveBatch returns a tally for each instance, counting up to o.Limit, with each
// first answer checked. A limit of 2 tells whether the answer is unique. It
// spreads the instances over o.Jobs cores, and uses the puzzle's [Batch] if it can.
func (p *Puzzle[I, A]) SolveBatch(ctx context.Context, instances []I, o Options) ([]Tally[A], error) {
	size, solve := 1, p.tallyEach
	if p.Batch != nil && o.Batchable() {
		size, solve = bundleSize, p.tallyTogether
	}
	tallies := make([]Tally[A], len(instances))
	group, stop := errgroup.WithContext(ctx)
	group.SetLimit(o.cores())
	o.Jobs, o.Stats = 1, nil
	for start := 0; start < len(instances) && stop.Err() == nil; start += size {
		end, o := min(start+size, len(instances)), o
		o.Position += start
		group.Go(func() (err error) {
			defer contain(&err, nil)
			for i := start; i < end && p.Validate != nil; i++ {
				if err := p.Validate(instances[i]); err != nil {
					return Usagef("instance %d: %w", i, err)
				}
			}
			return solve(stop, instances[start:end], o, tallies[start:end])
		})
	}
	if err := group.Wait(); err != nil || ctx.Err() != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	return tallies, nil
}

func (p *Puzzle[I, A]) tallyEach(ctx context.Context, instances []I, o Options, tallies []Tally[A]) error {
	for i, in := range instances {
		for a, err := range p.Answers(ctx, in, o) {
			if err != nil {
				return err
			}
			if tallies[i].Count++; tallies[i].Count == 1 {
				tallies[i].First = a
			}
		}
	}
	return nil
}

func (p *Puzzle[I, A]) tallyTogether(ctx context.Context, instances []I, o Options, tallies []Tally[A]) error {
	if err := p.Batch.Solve(ctx, instances, max(o.Limit, 0), tallies); err != nil {
		return err
	}
	for i, tally := range tallies {
		if tally.Count == 0 {
			continue
		}
		if err := p.Check(instances[i], tally.First); err != nil {
			return invalidAnswer(Native, err)
		}
	}
	return nil
}

// Together implements [Kind].
func (p *Puzzle[I, A]) Together(r Recipe) int {
	if p.Batch == nil || p.Batch.Generate == nil {
		return 1
	}
	return p.Batch.Together(r)
}

// MakeMany implements [Kind].
func (p *Puzzle[I, A]) MakeMany(ctx context.Context, r Recipe, sources []*rand.Rand) (_ []Instance, err error) {
	defer contain(&err, nil)
	made := make([]Instance, len(sources))
	if p.Together(r) == 1 {
		for i := 0; i < len(sources) && err == nil; i++ {
			r.Rand = sources[i]
			made[i], err = p.Make(ctx, r)
		}
		return made, err
	}
	instances, err := p.Batch.Generate(ctx, r, sources)
	for i, in := range instances {
		made[i] = p.bind(in)
	}
	return made, err
}
