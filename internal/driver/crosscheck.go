package driver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"math/big"
	"slices"
)

// otherRoute returns the job for the engine that checks the one just used.
func (j *Job) otherRoute() *Job {
	other := j.on(Gophersat)
	switch used := j.Stats.Engine; {
	case used != Native && j.Native != nil:
		other.Engine = Native
	case used == Gophersat:
		other.Engine = BDD
	}
	other.Stats, other.optimum = new(Stats), new([]int)
	return other
}

// disagreement blames an invalid answer on the cross-check, since the checker
// sides with the other engine.
func disagreement(err error) error {
	if errors.Is(err, ErrInvalid) {
		return fmt.Errorf("%w: %w", ErrDisagree, err)
	}
	return err
}

func (j *Job) countTwice(ctx context.Context) (*big.Int, error) {
	count, err := j.on(j.Engine).Count(ctx)
	if err != nil {
		return nil, disagreement(err)
	}
	other := j.otherRoute()
	again, err := other.Count(ctx)
	if err != nil {
		return nil, disagreement(err)
	}
	if count.Cmp(again) != 0 {
		return nil, fmt.Errorf("%w: %s counts %v and %s counts %v", ErrDisagree, j.Stats.Engine, count, other.Engine, again)
	}
	if err := j.sameOptimum(other); err != nil {
		return nil, err
	}
	return count, nil
}

// sameOptimum compares two engines that have both minimised the model's objectives.
func (j *Job) sameOptimum(other *Job) error {
	ours, theirs := *j.optimum, *other.optimum
	if ours == nil || theirs == nil || slices.Equal(ours, theirs) {
		return nil
	}
	return fmt.Errorf("%w: the optimum is %v for %s and %v for %s", ErrDisagree, ours, j.Stats.Engine, theirs, other.Engine)
}

// A digest sums up a list of answers, in any order, in bounded memory.
type digest struct {
	length int
	hash   uint64
	costs  [][]int // the distinct ones
	first  []any
}

const keptAnswers = 1 << 10

func (j *Job) digest(ctx context.Context, seed maphash.Seed) (digest, error) {
	var d digest
	err := j.List(ctx, func(a any) error {
		d.hash += maphash.String(seed, j.Format(a))
		d.length++
		if d.length <= keptAnswers {
			d.first = append(d.first, a)
		}
		if j.Cost != nil {
			if cost := j.Cost(a); len(d.costs) == 0 || len(d.costs) == 1 && !slices.Equal(cost, d.costs[0]) {
				d.costs = append(d.costs, cost)
			}
		}
		return nil
	})
	return d, disagreement(err)
}

// listTwice gives no answer until both routes have finished and agree.
func (j *Job) listTwice(ctx context.Context, take sink) error {
	seed := maphash.MakeSeed()
	ours, err := j.on(j.Engine).digest(ctx, seed)
	if err != nil {
		return err
	}
	used, other := j.Stats.Engine, j.otherRoute()
	if other.Engine == BDD {
		err = other.confirmLength(ctx, used, ours.length)
	} else {
		err = other.confirmList(ctx, used, ours, seed)
	}
	if err := cmp.Or(err, j.sameOptimum(other)); err != nil {
		return err
	}
	if ours.length <= keptAnswers {
		return pour(ours.first, take)
	}
	return j.on(used).List(ctx, take)
}

func (j *Job) confirmList(ctx context.Context, used Engine, theirs digest, seed maphash.Seed) error {
	ours, err := j.digest(ctx, seed)
	arbitrary := !j.sorted && j.Limit > 0 && ours.length == j.Limit // each engine may have picked other answers
	switch {
	case err != nil:
		return err
	case theirs.length != ours.length:
		return fmt.Errorf("%w: %s finds %d answers and %s finds %d", ErrDisagree, used, theirs.length, j.Engine, ours.length)
	case len(ours.costs) > 1 || !slices.EqualFunc(theirs.costs, ours.costs, slices.Equal):
		return fmt.Errorf("%w: the optimum is %v for %s and %v for %s", ErrDisagree, theirs.costs, used, ours.costs, j.Engine)
	case !arbitrary && !j.Verbatim && theirs.hash != ours.hash: // a formula's hidden variables may differ
		return fmt.Errorf("%w: %s and %s each find %d answers, but not the same ones", ErrDisagree, used, j.Engine, ours.length)
	}
	return nil
}

// confirmLength is the check for a puzzle that has only a model.
func (j *Job) confirmLength(ctx context.Context, used Engine, length int) error {
	count, err := j.Count(ctx)
	if err != nil {
		return err
	}
	if more := count.Cmp(big.NewInt(int64(length))); more < 0 || more > 0 && (j.Limit <= 0 || length < j.Limit) {
		return fmt.Errorf("%w: %s finds %d answers and %s counts %v", ErrDisagree, used, length, j.Engine, count)
	}
	return nil
}
