package quiz

import (
	"context"
	"errors"
	"iter"
	"math"
	"math/big"
	"math/bits"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzles/quiz/internal/halves"
	"github.com/cluesat/cluesat/puzzles/quiz/internal/lattice"
)

// backtrack tries both answers to each question from q on, after those in key. It
// turns back once a pupil has too many right or too many wrong, and returns false
// if yield does.
func backtrack(in Instance, q int, key Sheet, yield func(Sheet, error) bool) bool {
	settled := Sheet(1)<<q - 1
	for _, p := range in.Pupils {
		wrong := bits.OnesCount64(uint64((p.Sheet ^ key) & settled))
		if q-wrong > p.Score || wrong > in.Questions-p.Score {
			return true
		}
	}
	if q == in.Questions {
		return yield(key, nil)
	}
	return backtrack(in, q+1, key|1<<q, yield) && backtrack(in, q+1, key, yield)
}

// short reports whether backtrack is sure to end within milliseconds.
func short(in Instance) bool {
	const steps = 1 << 25
	return in.Questions <= 16 && len(in.Pupils) <= steps>>in.Questions
}

// narrow returns a lattice that holds all the keys, and the few pupils that it
// took to shape it. Any key that suits those suits the rest.
func narrow(ctx context.Context, in Instance) (*lattice.Lattice, []halves.Demand, error) {
	l := lattice.New(in.Questions)
	var telling []halves.Demand
	for _, p := range in.Pupils {
		news, err := l.Require(ctx, uint64(p.Sheet), p.Score)
		if err != nil {
			return nil, nil, err
		}
		if news {
			telling = append(telling, halves.Demand{Word: uint64(p.Sheet), Places: p.Score})
		}
	}
	return l, telling, nil
}

func native(ctx context.Context, in Instance, _ cluesat.Work) iter.Seq2[Sheet, error] {
	return func(yield func(Sheet, error) bool) {
		if short(in) {
			backtrack(in, 0, 0, yield)
			return
		}
		l, _, err := narrow(ctx, in)
		if err == nil {
			err = l.List(ctx, budget.Unlimited, func(key uint64) bool { return yield(Sheet(key), nil) })
		}
		if err != nil {
			yield(0, err)
		}
	}
}

// total walks the lattice, which suits few keys. Once that has taken a good part
// of the time that meeting in the middle would, it does that instead.
func total(ctx context.Context, in Instance, w cluesat.Work) (*big.Int, error) {
	if short(in) {
		return nil, errors.ErrUnsupported
	}
	share := filterOf(in, w.Share)
	if len(in.Pupils) == 0 {
		return countUnmarked(in, share), nil
	}
	l, telling, err := narrow(ctx, in)
	if err != nil || l.Empty() {
		return new(big.Int), err
	}
	plan, steps := halves.New(in.Questions, telling, share), math.MaxInt
	if plan != nil {
		steps = plan.Steps / 30
	}
	var count int64
	err = l.List(ctx, steps, func(key uint64) bool {
		if share.Keep(key) {
			count++
		}
		return true
	})
	if errors.Is(err, budget.ErrSpent) {
		return w.Sum(ctx, plan.Pieces(), plan.Count)
	}
	return big.NewInt(count), err
}

// countUnmarked counts the keys of a quiz that nobody took.
func countUnmarked(in Instance, share halves.Filter) *big.Int {
	var openings int64
	for opening := range uint64(1) << share.Bits {
		if share.Keep(opening) {
			openings++
		}
	}
	return new(big.Int).Lsh(big.NewInt(openings), uint(in.Questions-share.Bits))
}
