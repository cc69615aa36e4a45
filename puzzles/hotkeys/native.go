package hotkeys

import (
	"context"
	"errors"
	"iter"
	"math/big"
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/hotkeys/internal/assign"
)

// optimum matches letters, as rows, with captions, as columns.
func optimum(in Instance) *assign.Optimum {
	const worth = letters*maxLength + 1 // of a key: more than all positions together
	gains := make([][]int, letters)
	for l := range gains {
		gains[l] = make([]int, len(in.Captions))
		for i, caption := range in.Captions {
			if at := position(caption, key(l+1)); at > 0 {
				gains[l][i] = worth - at
			}
		}
	}
	return assign.Best(gains)
}

func keysOf(in Instance, match []int) Keys {
	keys := make(Keys, len(in.Captions))
	for l, caption := range match {
		if caption != assign.None {
			keys[caption] = key(l + 1)
		}
	}
	return keys
}

// A search hands out the letters in turn. It tries only the captions that an
// optimal answer may give each, and turns back as soon as none can be completed.
type search struct {
	*assign.Ties
	keys  Keys
	yield func(Keys, error) bool
}

// deal gives out the letters from l on, and returns false to end the search.
func (s *search) deal(ctx context.Context, l int) bool {
	for l < letters && len(s.Rows.Links[l]) == 0 {
		l++
	}
	switch {
	case ctx.Err() != nil:
		s.yield(nil, ctx.Err())
		return false
	case !s.Completable():
		return true
	case l == letters:
		return s.yield(slices.Clone(s.keys), nil)
	}
	s.Rows.Gone[l] = true
	for _, caption := range s.Rows.Links[l] {
		if s.Columns.Gone[caption] {
			continue
		}
		s.keys[caption], s.Columns.Gone[caption] = key(l+1), true
		if !s.deal(ctx, l+1) {
			return false
		}
		s.keys[caption], s.Columns.Gone[caption] = 0, false
	}
	more := s.Rows.Needed[l] || s.deal(ctx, l+1)
	s.Rows.Gone[l] = false
	return more
}

func native(ctx context.Context, in Instance, w cluesat.Work) iter.Seq2[Keys, error] {
	return func(yield func(Keys, error) bool) {
		best := optimum(in)
		if w.Limit == 1 {
			yield(keysOf(in, best.Match), nil)
			return
		}
		s := search{best.Ties(), make(Keys, len(in.Captions)), yield}
		s.deal(ctx, 0)
	}
}

func total(ctx context.Context, in Instance, w cluesat.Work) (*big.Int, error) {
	if !w.Share.Whole() {
		return nil, errors.ErrUnsupported
	}
	return optimum(in).Ties().Count(ctx)
}
