package cluesat

import (
	"context"
	"errors"
	"math/big"
)

func (j *job[I, A]) work() Work {
	w := Work{Share: j.Share, Jobs: j.Jobs, Progress: j.Progress}
	if j.Share.Whole() {
		w.Limit = max(j.Limit, 0)
	}
	return w
}

func (j *job[I, A]) listNative(ctx context.Context, take sink[A]) error {
	if j.Native == nil {
		return Usagef("%s has no native solver", j.Name)
	}
	inShare := j.inShare()
	for a, err := range j.Native(ctx, j.in, j.work()) {
		switch {
		case err != nil:
		case inShare(a):
			err = take(a)
		default:
			err = ctx.Err()
		}
		if err != nil {
			return err
		}
	}
	// A solver that was cancelled may just have stopped, which proves nothing.
	return ctx.Err()
}

func (j *job[I, A]) countNative(ctx context.Context) (*big.Int, error) {
	if j.Total != nil && (j.Pivots != nil || j.Share.Whole()) {
		count, err := j.Total(ctx, j.in, j.work())
		if err == nil && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if !errors.Is(err, errors.ErrUnsupported) {
			return count, err
		}
	}
	var count int64
	if err := j.list(ctx, func(A) error { count++; return nil }); err != nil {
		return nil, err
	}
	return big.NewInt(count), nil
}
