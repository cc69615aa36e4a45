package driver

import (
	"context"
	"errors"
	"slices"
	"strings"
)

// A sink takes answers, and returns an error to stop them.
type sink = func(any) error

var (
	errEnough  = errors.New("no more answers are wanted")
	errAtLimit = errors.New("the limit is reached")
)

// Answers yields a problem's answers, and then an error if there is one. It is
// like [Run], but leaves a panic in yield alone, since that is the caller's.
func Answers(ctx context.Context, p *Problem, o Options, yield func(any, error) bool) {
	var err error
	inCaller := false
	defer func() {
		if !inCaller {
			blame(&err, recover())
		}
		if err != nil && !errors.Is(err, errEnough) {
			yield(nil, err)
		}
	}()
	j, err := newJob(ctx, p, o)
	if err != nil {
		return
	}
	j.sorted = p.Sorted
	if p.Cost != nil {
		j.incumbent = new(incumbent)
	}
	err = j.List(ctx, func(a any) error {
		inCaller = true
		more := yield(a, nil)
		inCaller = false
		if !more {
			return errEnough
		}
		return nil
	})
	err = j.withBest(ctx, err)
}

// AnyAnswer returns an answer, and whether there is one.
func (j Job) AnyAnswer(ctx context.Context) (answer any, found bool, err error) {
	j.Limit = 1
	err = j.List(ctx, func(a any) error {
		answer, found = a, true
		return nil
	})
	return answer, found, err
}

// List passes checked answers to take, up to the limit.
func (j *Job) List(ctx context.Context, take sink) error {
	switch {
	case j.CrossCheck:
		return j.listTwice(ctx, take)
	case j.Engine == Auto:
		return j.listAuto(ctx, take)
	case j.Engine == BDD:
		return Usagef("the bdd engine only counts")
	case j.sorted && (j.Engine != Native || !j.NativeSorts):
		return j.listSorted(ctx, take)
	default:
		return j.listAsFound(ctx, take)
	}
}

// listSorted has to find all the answers, however few are wanted.
func (j *Job) listSorted(ctx context.Context, take sink) error {
	type keyed struct {
		text   string
		answer any
	}
	var all []keyed
	unlimited := *j
	unlimited.Limit = 0
	err := unlimited.listAsFound(ctx, func(a any) error {
		all = append(all, keyed{j.Format(a), a})
		return nil
	})
	if err != nil {
		return err
	}
	slices.SortFunc(all, func(a, b keyed) int { return strings.Compare(a.text, b.text) })
	if j.Limit > 0 {
		all = all[:min(j.Limit, len(all))]
	}
	for _, each := range all {
		if err := take(each.answer); err != nil {
			return err
		}
	}
	return nil
}

func (j *Job) listAsFound(ctx context.Context, take sink) error {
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
		if err := j.admitOptimal(a); err != nil {
			return err
		}
		if err := take(a); err != nil {
			return err
		}
		listed++
		if listed == j.Limit {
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

func pour(answers []any, take sink) error {
	for _, a := range answers {
		if err := take(a); err != nil {
			return err
		}
	}
	return nil
}
