package cluesat

import (
	"context"
	"errors"
	"math/big"

	"github.com/cluesat/cluesat/sat"
)

// This file is the whole rule for the engine Auto. It counts work and never
// seconds, so the same input always gives the same output.

// A budget limits the SAT route. Zero means the usual limit, or none.
type budget struct {
	literals  int
	conflicts int64
	models    int

	modelsSpent int
}

var (
	// firstTry is enough for an ordinary single puzzle.
	firstTry = budget{literals: 100_000, conflicts: 500, models: 100}

	// beforeBDD is for counting where there is no native solver.
	beforeBDD = budget{models: 2000}
)

// satTriesInBatch is how many puzzles of a batch get a try on the SAT route.
const satTriesInBatch = 3

// spendModel fails once a try on a budget has found too many models.
func (b *budget) spendModel() error {
	if b.modelsSpent++; b.models > 0 && b.modelsSpent > b.models {
		return sat.ErrGaveUp
	}
	return nil
}

func (j *job) trySAT(b budget) *job {
	try := j.on(Gophersat)
	try.budget = b
	return try
}

func outOfBudget(err error) bool {
	return errors.Is(err, sat.ErrGaveUp) || errors.Is(err, sat.ErrMemory)
}

func (j *job) listAuto(ctx context.Context, take sink) error {
	if !j.can.Native {
		return j.on(Gophersat).list(ctx, take)
	}
	if j.Position < satTriesInBatch {
		try := j.trySAT(firstTry)
		try.sorted = j.sorted || j.nativeSorts // so that the order does not depend on which engine wins
		var found []any
		err := try.list(ctx, func(a any) error {
			found = append(found, a)
			return nil
		})
		if err == nil {
			return pour(found, take)
		}
		if !outOfBudget(err) {
			return err
		}
	}
	return j.on(Native).list(ctx, take)
}

func (j *job) countAuto(ctx context.Context) (count *big.Int, err error) {
	tries := []*job{j.trySAT(firstTry), j.on(Native)}
	switch {
	case !j.can.Native:
		tries = []*job{j.trySAT(beforeBDD), j.on(BDD), j.on(Gophersat)}
	case j.Position >= satTriesInBatch:
		tries = tries[1:]
	}
	for _, try := range tries {
		if count, err = try.count(ctx); !outOfBudget(err) {
			break
		}
	}
	return count, err
}
