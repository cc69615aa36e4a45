package driver

import (
	"context"
	"errors"
	"math/big"

	"github.com/cluesat/cluesat/sat"
)

// This file is the whole rule for the engine Auto. It counts work and never
// seconds, so the same input always gives the same output.

// An allowance limits a try by one engine. Zero means the usual limit, or none.
type allowance struct {
	literals  int
	conflicts int64
	models    int
	steps     int // of counting by components
	bytes     int // of a decision diagram
	outsiders int // answers of other shares that the native solver passes before its first

	modelsSpent int
}

var (
	// firstTry is enough for an ordinary single puzzle.
	firstTry = allowance{literals: 100_000, conflicts: 500, models: 100}

	// firstTurn is where budgets start when the engines take turns.
	firstTurn = allowance{conflicts: 2000, models: 100, outsiders: 1000}

	// firstCount gives each way of counting about the same time, where there is no native solver.
	firstCount = allowance{models: 1000, steps: 1 << 20, bytes: 2 << 20}
)

// next returns the allowance for the next round of turns.
func (b *allowance) next() allowance {
	const growth = 4
	return allowance{
		conflicts: growth * b.conflicts, models: growth * b.models, steps: growth * b.steps,
		bytes: growth * b.bytes, outsiders: growth * b.outsiders,
	}
}

// spendModel fails once a try on a budget has found too many models.
func (b *allowance) spendModel() error {
	b.modelsSpent++
	if b.models > 0 && b.modelsSpent > b.models {
		return sat.ErrGaveUp
	}
	return nil
}

func (j *Job) trySAT(b allowance) *Job {
	try := j.on(Gophersat)
	try.allowance = b
	return try
}

func outOfBudget(err error) bool {
	return errors.Is(err, sat.ErrGaveUp) || errors.Is(err, sat.ErrMemory)
}

func (j *Job) listAuto(ctx context.Context, take sink) error {
	if j.Native == nil || j.Route() == Gophersat {
		return j.on(Gophersat).List(ctx, take)
	}
	if !j.InBulk {
		if over, err := j.listWithin(ctx, firstTry, take); over {
			return err
		}
	}
	if j.Share.Whole() || j.Limit <= 0 || j.sorted || j.NativeSorts {
		return j.on(Native).List(ctx, take)
	}
	return j.listInTurns(ctx, take)
}

// listWithin gives gophersat a try, which passes on nothing if its budget runs
// out. It reports whether the job is over.
func (j *Job) listWithin(ctx context.Context, b allowance, take sink) (over bool, err error) {
	try := j.trySAT(b)
	try.sorted = j.sorted || j.NativeSorts // so that the order does not depend on which engine wins
	var found []any
	err = try.List(ctx, func(a any) error {
		found = append(found, a)
		return nil
	})
	if err != nil {
		return !outOfBudget(err), err
	}
	return true, pour(found, take)
}

// listInTurns finds a few answers of a share. A native solver sifts them from
// all the answers, and may meet billions from other shares first, while a
// formula states the share outright.
func (j *Job) listInTurns(ctx context.Context, take sink) error {
	for b := firstTurn; ; b = b.next() {
		native := j.on(Native)
		native.allowance = b
		if err := native.List(ctx, take); !errors.Is(err, errOtherShares) {
			return err
		}
		if over, err := j.listWithin(ctx, b, take); over {
			return err
		}
	}
}

func (j *Job) countAuto(ctx context.Context) (count *big.Int, err error) {
	tries := []*Job{j.trySAT(firstTry), j.on(Native)}
	switch {
	case j.Route() == Gophersat:
		tries = []*Job{j.on(Gophersat)}
	case j.Native == nil:
		return j.countInTurns(ctx)
	case j.InBulk:
		tries = tries[1:]
	}
	for _, try := range tries {
		if count, err = try.Count(ctx); !outOfBudget(err) {
			break
		}
	}
	return count, err
}

// countInTurns counts a model that has no native solver. Listing suits one with
// few answers, components one that falls apart, and a diagram a narrow one.
func (j *Job) countInTurns(ctx context.Context) (count *big.Int, err error) {
	engines := []Engine{Gophersat, byComponents, BDD}
	for b := firstCount; len(engines) > 0; b = b.next() {
		var goingOn []Engine
		for _, engine := range engines {
			try := j.on(engine)
			if len(engines) > 1 {
				try.allowance = b
			}
			count, err = try.Count(ctx)
			mayGrow := engine == BDD && 0 < try.allowance.bytes && b.bytes < maxBDDBytes
			switch {
			case errors.Is(err, sat.ErrGaveUp), errors.Is(err, sat.ErrMemory) && mayGrow:
				goingOn = append(goingOn, engine)
			case !errors.Is(err, sat.ErrMemory) && !errors.Is(err, errors.ErrUnsupported):
				return count, err
			}
		}
		engines = goingOn
	}
	return nil, err
}
