package cluesat

import (
	"context"
	"errors"
	"math/big"
)

// A job is one call on one instance.
type job struct {
	problem
	traits
	Options
	budget budget
	sorted bool // whether a list must come in the order of its texts
}

// run vets a call, fills in its defaults, and keeps its faults from the caller.
func (in instance) run(ctx context.Context, o Options, inCaller *bool, do func(*job) error) (err error) {
	defer contain(&err, inCaller)
	if err := errors.Join(ctx.Err(), o.Share.validate()); err != nil {
		return err
	}
	if err := in.validate(); err != nil {
		return Usagef("%w", err)
	}
	if o.Engine == "" {
		o.Engine = Auto
	}
	o.Jobs = o.cores()
	if o.Stats == nil {
		o.Stats = new(Stats)
	}
	o.Stats.optimum = nil
	if o.Progress == nil {
		o.Progress = new(Progress)
	}
	return do(&job{problem: in.problem, traits: in.traits(), Options: o})
}

// on returns the same job for another engine.
func (j job) on(engine Engine) *job {
	j.Engine, j.CrossCheck = engine, false
	return &j
}

func (j *job) verify(a any) error {
	if err := j.check(a); err != nil {
		return invalidAnswer(j.Engine, err)
	}
	j.Progress.Answers.Add(1)
	return nil
}

func (j *job) count(ctx context.Context) (*big.Int, error) {
	switch {
	case j.CrossCheck:
		return j.countTwice(ctx)
	case j.Engine == Auto:
		return j.countAuto(ctx)
	}
	switch j.Stats.Engine = j.Engine; j.Engine {
	case Native:
		return j.countNative(ctx)
	case BDD:
		return j.countBDD(ctx)
	default:
		return j.countSAT(ctx)
	}
}
