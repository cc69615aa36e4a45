package driver

import (
	"cmp"
	"context"
	"errors"
	"math/big"
)

// A Job is one call on one instance.
type Job struct {
	*Problem
	Options
	allowance allowance
	sorted    bool   // whether a list must come in the order of its texts
	optimum   *[]int // of the model's objectives, once the SAT route has found it

	incumbent *incumbent // set if the call lists the answers of a problem with a cost
}

// Run does a job. It vets the call, fills in the defaults, and turns a panic in
// the puzzle's code into an error.
func Run[T any](ctx context.Context, p *Problem, o Options, do func(*Job, context.Context) (T, error)) (result T, err error) {
	defer Contain(&err)
	j, err := newJob(ctx, p, o)
	if err != nil {
		return result, err
	}
	return do(j, ctx)
}

func newJob(ctx context.Context, p *Problem, o Options) (*Job, error) {
	if err := errors.Join(ctx.Err(), o.Share.validate()); err != nil {
		return nil, err
	}
	if err := p.Validate(); err != nil {
		return nil, Usagef("%w", err)
	}
	if p.Admit != nil {
		if err := p.Admit(ctx); err != nil {
			return nil, cmp.Or(ctx.Err(), Usagef("%w", err))
		}
	}
	o.InBulk = o.InBulk || p.Route() == Native
	o.Engine, o.Jobs = cmp.Or(o.Engine, Auto), o.Cores()
	if o.Stats == nil {
		o.Stats = new(Stats)
	}
	if o.Progress == nil {
		o.Progress = new(Progress)
	}
	return &Job{Problem: p, Options: o, optimum: new([]int)}, nil
}

// on returns the same job for another engine.
func (j Job) on(engine Engine) *Job {
	j.Engine, j.CrossCheck = engine, false
	return &j
}

func (j *Job) verify(a any) error {
	if err := j.Check(a); err != nil {
		return invalidAnswer(j.Engine, err)
	}
	j.Progress.Answers.Add(1)
	return nil
}

// Count returns the number of answers. The job must have no limit.
func (j *Job) Count(ctx context.Context) (*big.Int, error) {
	switch {
	case j.CrossCheck:
		return j.countTwice(ctx)
	case j.Engine == Auto:
		return j.countAuto(ctx)
	}
	j.Stats.Engine = j.Engine
	switch j.Engine {
	case Native:
		return j.countNative(ctx)
	case BDD:
		return j.countBDD(ctx)
	case byComponents:
		count, err := j.countComponents(ctx, nil)
		if err != nil {
			return nil, err
		}
		return count.Num(), nil
	default:
		return j.countSAT(ctx)
	}
}
