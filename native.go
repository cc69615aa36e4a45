package cluesat

import (
	"cmp"
	"context"
	"errors"
	"math/big"
)

var errStrayed = errors.New("only answers of other shares have come")

func (j *job) work() Work {
	w := Work{Share: j.Share, Jobs: j.Jobs, Progress: j.Progress}
	if j.Share.Whole() {
		w.Limit = max(j.Limit, 0)
	}
	return w
}

func (j *job) listNative(ctx context.Context, take sink) error {
	if !j.can.Native {
		return Usagef("%s has no native solver", j.Name)
	}
	inShare, patience := j.inShare(), j.budget.strays
	err := j.native(ctx, j.work(), func(a any) error {
		if inShare(a) {
			patience = 0 // there is no turning back
			return take(a)
		}
		if patience--; patience == 0 {
			return errStrayed
		}
		return ctx.Err()
	})
	// A solver that was cancelled may just have stopped, which proves nothing.
	return cmp.Or(err, ctx.Err())
}

func (j *job) countNative(ctx context.Context) (*big.Int, error) {
	switch total, err := j.total(ctx, j.work()); {
	case err == nil && ctx.Err() != nil:
		return nil, ctx.Err()
	case !errors.Is(err, errors.ErrUnsupported):
		return total, err
	}
	var count int64
	if err := j.list(ctx, func(any) error { count++; return nil }); err != nil {
		return nil, err
	}
	return big.NewInt(count), nil
}
