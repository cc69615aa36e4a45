package cluesat

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
)

// A job is one call on one instance.
type job struct {
	problem
	traits
	Options
	budget budget
}

// A sink takes answers, and returns an error to stop them.
type sink func(any) error

var errEnough = errors.New("no more answers are wanted")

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

// listInOrder is list, sorted if the puzzle's layout asks for that.
func (j *job) listInOrder(ctx context.Context, take sink) error {
	streams := j.Engine == Native && j.nativeSorts
	underAuto := j.Engine == Auto && !j.CrossCheck || j.budget != budget{}
	switch sorted := j.Layout.Sorted || j.nativeSorts && underAuto; {
	case !sorted || streams && !j.CrossCheck:
		return j.list(ctx, take)
	case j.Engine == Auto && !j.CrossCheck:
		return j.listAuto(ctx, (*job).listInOrder, take)
	}
	type keyed struct {
		text   string
		answer any
	}
	var all []keyed
	unlimited := *j
	unlimited.Limit = 0
	err := unlimited.list(ctx, func(a any) error {
		all = append(all, keyed{j.format(a), a})
		return nil
	})
	slices.SortFunc(all, func(a, b keyed) int { return strings.Compare(a.text, b.text) })
	for i := 0; err == nil && i < len(all) && (j.Limit <= 0 || i < j.Limit); i++ {
		err = take(all[i].answer)
	}
	return err
}

func (j *job) list(ctx context.Context, take sink) error {
	switch {
	case j.CrossCheck:
		return j.listTwice(ctx, take)
	case j.Engine == Auto:
		return j.listAuto(ctx, (*job).list, take)
	case j.Engine == BDD:
		return Usagef("the bdd engine only counts")
	}
	j.Stats.Engine = j.Engine
	listed, done := 0, ctx.Done()
	checked := func(a any) error {
		select {
		case <-done:
			return ctx.Err()
		default:
		}
		if err := j.verify(a); err != nil {
			return err
		}
		if err := take(a); err != nil {
			return err
		}
		if listed++; listed == j.Limit {
			return errAtLimit
		}
		return nil
	}
	list := j.listSAT
	if j.Engine == Native {
		list = j.listNative
	}
	if err := list(ctx, checked); !errors.Is(err, errAtLimit) {
		return err
	}
	return nil
}

var errAtLimit = errors.New("the limit is reached")

func (j *job) verify(a any) error {
	if err := j.check(a); err != nil {
		return fmt.Errorf("%w (%s): %s", ErrInvalid, j.Engine, err.Error())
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
