package driver

import (
	"cmp"
	"context"
	"errors"
	"math/big"

	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// fewAnswers is the most for which breaking symmetry does not pay.
const fewAnswers = 11

func (j *Job) listSAT(ctx context.Context, take sink) error {
	settings := encode.Settings{Shortcut: encode.ForFinding}
	if j.Images != nil && (j.Limit <= 0 || j.Limit > fewAnswers) {
		settings.Shortcut = encode.ForListing
	}
	return j.withBackend(func(backend sat.Backend) error {
		built, best, err := j.buildOptimal(ctx, settings, backend)
		if err != nil {
			return err
		}
		if best != nil && j.Limit == 1 {
			return j.pourModel(built, best, take)
		}
		for m, err := range sat.Models(ctx, backend, built.Formula) {
			if err = errors.Join(err, j.allowance.spendModel()); err != nil {
				return err
			}
			if err := j.pourModel(built, m, take); err != nil {
				return err
			}
		}
		return nil
	})
}

// pourModel passes take the answer in a model, or all that it stands for.
func (j *Job) pourModel(built encode.Built, m sat.Model, take sink) error {
	a := j.Read(decode.Model(built.Outputs, m))
	if built.Classes != nil && built.Classes.Size == nil {
		return j.Images(a, take)
	}
	return take(a)
}

func (j *Job) countSAT(ctx context.Context) (count *big.Int, err error) {
	err = j.withBackend(func(backend sat.Backend) error {
		built, _, err := j.buildOptimal(ctx, encode.Settings{Shortcut: encode.ForCounting}, backend)
		if err != nil {
			return err
		}
		counter := sat.Counter{Backend: backend, Uniform: j.Verbatim && built.Classes == nil}
		if j.Engine.isOutside() {
			counter.Jobs = j.Jobs
		}
		counter.Weight = func(m sat.Model) (_ *big.Int, err error) {
			defer Contain(&err)
			if err := j.allowance.spendModel(); err != nil || counter.Uniform {
				return big.NewInt(1), err
			}
			return j.weigh(ctx, built, m)
		}
		if built.Classes != nil && built.Classes.By != nil {
			built.Show = built.Classes.By
		}
		count, err = counter.Count(ctx, built.Formula)
		return err
	})
	return count, err
}

// weigh checks a model, and returns how many answers it stands for.
func (j *Job) weigh(ctx context.Context, built encode.Built, m sat.Model) (*big.Int, error) {
	answers := int64(0)
	err := j.pourModel(built, m, func(a any) error {
		answers++
		return cmp.Or(ctx.Err(), j.verify(a))
	})
	if err != nil {
		return nil, err
	}
	if built.Classes != nil && built.Classes.Size != nil {
		return built.Classes.Size(m), nil
	}
	return big.NewInt(answers), nil
}
