package matchsticks

import (
	"context"
	"iter"
	"math/big"
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/matchsticks/internal/partition"
)

// fitting returns 1×1 and every other block of up to so many matches, smallest
// first. The blocks of m matches are the ways to write 2m+1 as (2A+1)(2B+1).
func fitting(matches int) []Block {
	blocks := append(make([]Block, 0, matches), Block{1, 1})
	for m := blocks[0].Matches() + 1; m <= matches; m++ {
		for factor, product := uint32(3), uint32(2*m+1); factor*factor <= product; factor += 2 {
			if product%factor == 0 {
				blocks = append(blocks, Block{int(factor / 2), int(product / factor / 2)})
			}
		}
	}
	return blocks
}

// A search lays out blocks from the largest down, so it meets each set once.
// About a quarter of its steps end a set, so it never runs long in silence.
type search struct {
	shapes []Block
	laid   Set // filled from the end
	yield  func(Set, error) bool
}

// fill uses up the matches that are left on the first few shapes, to go before
// laid[first:]. It returns false once no more sets are wanted.
func (s *search) fill(left, few, first int) bool {
	single := s.shapes[0]
	if left%single.Matches() == 0 {
		start := first - left/single.Matches()
		for i := start; i < first; i++ {
			s.laid[i] = single
		}
		if start < len(s.laid) && !s.yield(slices.Clone(s.laid[start:]), nil) {
			return false
		}
	}
	for i := 1; i < few && s.shapes[i].Matches() <= left; i++ {
		s.laid[first-1] = s.shapes[i]
		if !s.fill(left-s.shapes[i].Matches(), i+1, first-1) {
			return false
		}
	}
	return true
}

func native(_ context.Context, in Instance, _ cluesat.Work) iter.Seq2[Set, error] {
	return func(yield func(Set, error) bool) {
		s := search{shapes: fitting(in.Matches), yield: yield}
		s.laid = make(Set, in.Matches/s.shapes[0].Matches())
		s.fill(in.Matches, len(s.shapes), len(s.laid))
	}
}

// total tries each number of the blocks that decide the share, and adds up the
// ways to spend the remaining matches on the other shapes.
func total(ctx context.Context, in Instance, w cluesat.Work) (*big.Int, error) {
	count := new(big.Int)
	if in.Matches == 0 {
		return count, nil // a set of no blocks is not an answer
	}
	var costs []int
	for _, shape := range fitting(in.Matches) {
		costs = append(costs, shape.Matches())
	}
	deciding := 0
	if !w.Share.Whole() {
		deciding = len(pivots(in))
	}
	ways, err := partition.Counts(ctx, costs[deciding:], in.Matches)
	if err != nil {
		return nil, err
	}
	var try func(pivot, left, sum int)
	try = func(pivot, left, sum int) {
		if pivot == deciding {
			if w.Share.Owns(sum) {
				count.Add(count, ways[left])
			}
			return
		}
		for copies := 0; copies*costs[pivot] <= left; copies++ {
			if pivot == 0 && ctx.Err() != nil {
				return
			}
			try(pivot+1, left-copies*costs[pivot], w.Share.Step(sum, pivot, copies))
		}
	}
	try(0, in.Matches, 0)
	return count, ctx.Err()
}
