package driver

import (
	"cmp"
	"context"
	"errors"
	"math/big"

	"github.com/cluesat/cluesat/internal/budget"
)

var errOtherShares = errors.New("only answers of other shares have come")

// Work returns what the job asks of a native solver.
func (j *Job) Work() Work {
	w := Work{Share: j.Share, Jobs: j.Jobs, Progress: j.Progress}
	if j.Share.Whole() {
		w.Limit = max(j.Limit, 0)
	}
	return w
}

func (j *Job) listNative(ctx context.Context, take sink) error {
	if j.Native == nil {
		return Usagef("%s has no native solver", j.Name)
	}
	ctx = budget.Punctual(ctx)
	inShare, patience := j.inShare(), j.allowance.outsiders
	err := j.Native(ctx, j.Work(), func(a any) error {
		if inShare(a) {
			patience = 0 // there is no turning back
			return take(a)
		}
		patience--
		if patience == 0 {
			return errOtherShares
		}
		return ctx.Err()
	})
	// A solver that was cancelled may just have stopped, which proves nothing.
	return cmp.Or(err, ctx.Err())
}

func (j *Job) countNative(ctx context.Context) (*big.Int, error) {
	if j.Total != nil {
		switch total, err := j.Total(budget.Punctual(ctx), j.Work()); {
		case err == nil && ctx.Err() != nil:
			return nil, ctx.Err()
		case !errors.Is(err, errors.ErrUnsupported):
			return total, err
		}
	}
	var count int64
	if err := j.List(ctx, func(any) error { count++; return nil }); err != nil {
		return nil, err
	}
	return big.NewInt(count), nil
}
