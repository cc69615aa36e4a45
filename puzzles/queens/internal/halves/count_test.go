package halves

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/cluesat/cluesat/puzzles/internal/puzzletest"
)

func everySplit(Split) bool { return true }

// backtrack counts the placements with a wanted split, one by one.
func backtrack(b Board, wanted func(Split) bool) uint64 {
	var from func(column, queens int, s Split, rising, falling uint32) uint64
	from = func(column, queens int, s Split, rising, falling uint32) uint64 {
		if queens == 0 && wanted(s) {
			return 1
		}
		if queens == 0 || queens > b.Columns-column {
			return 0
		}
		n := from(column+1, queens, s, rising<<1, falling>>1)
		for safe := (1<<b.Rows - 1) &^ (s.West | s.East | rising | falling); safe != 0; safe &= safe - 1 {
			row := safe & -safe
			next := Split{s.West, s.East | row}
			if column < b.Columns/2 {
				next = Split{s.West | row, s.East}
			}
			n += from(column+1, queens-1, next, (rising|row)<<1, (falling|row)>>1)
		}
		return n
	}
	return from(0, b.Queens, Split{}, 0, 0)
}

func TestCountAgreesWithBacktracking(t *testing.T) {
	boards := []Board{{40, 3, 3}, {4, MaxRows, 2}, {MaxRows, MaxRows, 2}, {3, 23, 3}, {10, 10, 10}, {11, 11, 11}}
	for columns := 1; columns <= 7; columns++ {
		for rows := 1; rows <= 7; rows++ {
			for queens := range min(columns, rows) + 2 {
				boards = append(boards, Board{columns, rows, queens})
			}
		}
	}
	evenGaps := func(s Split) bool { return bits.OnesCount32((s.West|s.East)&((s.West|s.East)>>1))%2 == 0 }
	for _, b := range boards {
		for _, wanted := range []func(Split) bool{everySplit, evenGaps} {
			want := backtrack(b, wanted)
			for _, k := range usableKernels() {
				got, err := count(t.Context(), b, Options{Workers: 2, Wanted: wanted}, k)
				if err != nil || got.Uint64() != want {
					t.Errorf("%s: %+v has %v placements (%v), want %d", k.name, b, got, err, want)
				}
			}
		}
	}
}

func TestKnownCounts(t *testing.T) {
	for b, want := range map[Board]uint64{
		{13, 13, 13}: 73712,
		{14, 14, 14}: 365596,
		{10, 10, 8}:  636524,
		{12, 12, 8}:  207667564,
	} {
		if got, err := Count(t.Context(), b, Options{Workers: 2}); err != nil || got.Uint64() != want {
			t.Errorf("%+v has %v placements (%v), want %d", b, got, err, want)
		}
	}
}

func TestSieveLosesNoPair(t *testing.T) {
	const rows = 18
	random := rand.New(rand.NewPCG(1, 2))
	sets := func(n int) (list []uint64) {
		for range n {
			list = append(list, random.Uint64()&random.Uint64()>>(64-2*(rows-1)))
		}
		return list
	}
	a, b := sets(6*blockSize+77), sets(6*blockSize+301)
	var want uint64
	for _, x := range a {
		for _, y := range b {
			if x&y == 0 {
				want++
			}
		}
	}
	for _, k := range usableKernels() {
		if got := newJoiner(k, rows).disjointPairs(t.Context(), a, b); got != want {
			t.Errorf("%s: %d disjoint pairs, want %d", k.name, got, want)
		}
	}
}

func TestCancelledCountGivesNoNumber(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	seen := 0
	got, err := Count(ctx, Board{22, 22, 22}, Options{Workers: 2, Wanted: func(Split) bool {
		if seen++; seen == 3 {
			cancel()
		}
		return true
	}})
	if got != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v; want no count and context.Canceled", got, err)
	}
}

func TestListOfAWideBoardStops(t *testing.T) {
	ctx := &puzzletest.Fuse{Context: t.Context(), Left: 100}
	l := lister{kernels: bestKernels(), levels: make([]level, 2)}
	if l.list(ctx, 500_000, 1); ctx.Left < -100 {
		t.Errorf("it went on for %d columns", -ctx.Left)
	}
}

func TestEstimateIsNearTheListLength(t *testing.T) {
	b := Board{16, 16, 16}
	l := lister{kernels: bestKernels(), levels: make([]level, 9)}
	got, estimate := float64(l.list(t.Context(), 8, 0b1001_0110_1100_0101).len()), b.listLength(8, 8)
	if got < estimate/4 || got > estimate*4 {
		t.Errorf("a half has %v placements, estimated as %v", got, estimate)
	}
}

func BenchmarkCount(b *testing.B) {
	for _, k := range usableKernels() {
		for _, board := range []Board{{12, 12, 8}, {15, 15, 15}, {16, 16, 16}, {17, 17, 17}, {18, 18, 18}} {
			b.Run(fmt.Sprint(k.name, board), func(b *testing.B) {
				for b.Loop() {
					if _, err := count(b.Context(), board, Options{}, k); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
