package driver

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/components"
)

const (
	// byComponents is an engine that only Auto picks.
	byComponents Engine = "components"

	maxComponentBytes = 768 << 20
)

// countComponents returns errors.ErrUnsupported where only the best answers count.
func (j *Job) countComponents(ctx context.Context, weights sat.Weights) (*big.Rat, error) {
	built, err := j.build(ctx, encode.Settings{Complete: true}, j.Share)
	if err != nil {
		return nil, err
	}
	if len(built.Objectives) > 0 {
		return nil, errors.ErrUnsupported
	}
	if err := encode.Lower(ctx, built.Formula, j.encodings()); err != nil {
		return nil, err
	}
	j.Stats.Engine, built.Weights = byComponents, weights
	j.Stats.measure(built.Formula)
	return components.Count(ctx, built.Formula, components.Options{MaxBytes: budget.Ceiling(maxComponentBytes) / 2, MaxSteps: j.allowance.steps})
}

// WeightedCount adds up the weights of a plain formula's models.
func (j *Job) WeightedCount(ctx context.Context) (*big.Rat, error) {
	weights := j.Weights()
	switch {
	case j.Engine == BDD || j.Engine == Native:
		return nil, Usagef("the engine %s does not count with weights", j.Engine)
	case j.Engine != Auto && !j.CrossCheck:
		return j.weighEach(ctx, weights)
	}
	count, err := j.countComponents(ctx, weights)
	if err != nil || !j.CrossCheck {
		return count, err
	}
	other := j.on(j.Engine)
	again, err := other.weighEach(ctx, weights)
	if err == nil && count.Cmp(again) != 0 {
		err = fmt.Errorf("%w: %s counts %v and listing %v", ErrDisagree, byComponents, count, again)
	}
	return count, err
}

// weighEach lists the models with a SAT solver.
func (j *Job) weighEach(ctx context.Context, weights sat.Weights) (*big.Rat, error) {
	j.Stats.Engine = j.Engine
	if j.Engine == Auto {
		j.Engine, j.Stats.Engine = Gophersat, Gophersat
	}
	sum := new(big.Rat)
	return sum, j.withBackend(func(backend sat.Backend) error {
		built, err := j.build(ctx, encode.Settings{}, j.Share)
		if err != nil {
			return err
		}
		shown := built.Shown()
		for m, err := range sat.Models(ctx, backend, built.Formula) {
			if err == nil {
				err = j.pourModel(built, m, j.verify)
			}
			if err != nil {
				return err
			}
			sum.Add(sum, weights.OfModel(m, shown))
		}
		return nil
	})
}
