package cluesat

import (
	"context"
	"errors"
	"slices"
	"strings"
)

// A sink takes answers, and returns an error to stop them.
type sink func(any) error

var (
	errEnough  = errors.New("no more answers are wanted")
	errAtLimit = errors.New("the limit is reached")
)

// list passes checked answers to take, up to the limit.
func (j *job) list(ctx context.Context, take sink) error {
	switch {
	case j.CrossCheck:
		return j.listTwice(ctx, take)
	case j.Engine == Auto:
		return j.listAuto(ctx, take)
	case j.Engine == BDD:
		return Usagef("the bdd engine only counts")
	case j.sorted && (j.Engine != Native || !j.nativeSorts):
		return j.listSorted(ctx, take)
	default:
		return j.listAsFound(ctx, take)
	}
}

// listSorted has to find all the answers, however few are wanted.
func (j *job) listSorted(ctx context.Context, take sink) error {
	type keyed struct {
		text   string
		answer any
	}
	var all []keyed
	unlimited := *j
	unlimited.Limit = 0
	err := unlimited.listAsFound(ctx, func(a any) error {
		all = append(all, keyed{j.format(a), a})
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

func (j *job) listAsFound(ctx context.Context, take sink) error {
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

func pour(answers []any, take sink) error {
	for _, a := range answers {
		if err := take(a); err != nil {
			return err
		}
	}
	return nil
}
