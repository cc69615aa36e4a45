package cluesat

import (
	"context"
	"errors"
	"iter"
	"math/big"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

// ParseString reads one instance from text.
func (p *Puzzle[I, A]) ParseString(text string) (in I, err error) {
	for record, err := range puzzlekit.Records(puzzlekit.NewScanner("input", strings.NewReader(text)), p.Parse) {
		if in = record.Value; err != nil {
			return in, err
		}
		if !record.Last {
			return in, Usagef("the text holds more than one puzzle")
		}
	}
	return in, nil
}

// Solve returns one checked answer. It reports false, with no error, only when
// it has proved that there is none.
func (p *Puzzle[I, A]) Solve(ctx context.Context, in I, o Options) (answer A, found bool, err error) {
	o.Limit = 1
	for answer, err := range p.Answers(ctx, in, o) {
		return answer, err == nil, err
	}
	return answer, false, nil
}

// Answers yields each answer once, checked, up to the limit. An error comes
// last, and means that the list may be incomplete.
func (p *Puzzle[I, A]) Answers(ctx context.Context, in I, o Options) iter.Seq2[A, error] {
	return func(yield func(A, error) bool) {
		inCaller := false
		err := p.run(ctx, in, o, &inCaller, func(j *job[I, A]) error {
			return j.listInOrder(ctx, func(a A) error {
				inCaller = true
				more := yield(a, nil)
				inCaller = false
				return enoughUnless(more)
			})
		})
		if err != nil && !errors.Is(err, errEnough) {
			var none A
			yield(none, err)
		}
	}
}

// Count returns the exact number of answers.
func (p *Puzzle[I, A]) Count(ctx context.Context, in I, o Options) (count *big.Int, err error) {
	o.Limit = 0
	err = p.run(ctx, in, o, nil, func(j *job[I, A]) (err error) {
		count, err = j.count(ctx)
		return err
	})
	return count, err
}
