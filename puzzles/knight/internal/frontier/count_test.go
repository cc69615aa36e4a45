package frontier

import (
	"context"
	"errors"
	"image"
	"slices"
	"testing"
)

const roomy = 1 << 30

// backtrack counts the open tours from start one by one.
func backtrack(board, start image.Point) (tours int64) {
	path := []image.Point{start}
	var extend func()
	extend = func() {
		if len(path) == board.X*board.Y {
			tours++
		}
		for _, next := range neighbours(board, path[len(path)-1]) {
			if !slices.Contains(path, next) {
				path = append(path, next)
				extend()
				path = path[:len(path)-1]
			}
		}
	}
	extend()
	return tours
}

func mustCount(t *testing.T, tours Tours) int64 {
	t.Helper()
	n, err := Count(t.Context(), tours, roomy)
	if err != nil {
		t.Fatalf("%+v: %v", tours, err)
	}
	return n.Int64()
}

func TestCountAgreesWithBacktracking(t *testing.T) {
	for _, board := range []image.Point{{1, 2}, {5, 2}, {3, 3}, {3, 4}, {4, 3}, {4, 4}, {3, 6}, {7, 3}, {4, 5}} {
		var directed int64
		for _, start := range sweep(board) {
			want := backtrack(board, start)
			if got := mustCount(t, Tours{Board: board, Start: &start}); got != want {
				t.Errorf("%v from %v: %d tours, want %d", board, start, got, want)
			}
			directed += want
		}
		if got := mustCount(t, Tours{Board: board}); 2*got != directed {
			t.Errorf("%v: %d tours, want %d", board, got, directed/2)
		}
	}
}

func TestKnownCounts(t *testing.T) {
	for _, c := range []struct {
		tours Tours
		want  int64
	}{
		{Tours{Board: image.Pt(5, 6)}, 37568 / 2},
		{Tours{Board: image.Pt(6, 6)}, 6637920 / 2},
		{Tours{Board: image.Pt(3, 10), Closed: true}, 16},
		{Tours{Board: image.Pt(4, 8), Closed: true}, 0},
		{Tours{Board: image.Pt(6, 7), Closed: true}, 1067638},
	} {
		if got := mustCount(t, c.tours); got != c.want {
			t.Errorf("%+v: %d tours, want %d", c.tours, got, c.want)
		}
	}
}

func TestWantedSplitsTheCount(t *testing.T) {
	tours := Tours{Board: image.Pt(6, 6), Closed: true, Opening: []image.Point{{1, 1}, {0, 1}}}
	var counts [2]int64
	for i := range counts {
		tours.Wanted = func(moves []Move) bool { return slices.Contains(moves, Move{{1, 1}, {2, 3}}) == (i == 0) }
		counts[i] = mustCount(t, tours)
	}
	if counts[0] == 0 || counts[1] == 0 || counts[0]+counts[1] != 9862 {
		t.Errorf("with and without a move: %v, want two parts of 9862", counts)
	}
}

func TestCountsPastOneWord(t *testing.T) {
	// An opening changes the order of the squares, and so every sum on the way.
	a, errA := Count(t.Context(), Tours{Board: image.Pt(3, 90), Closed: true}, roomy)
	b, errB := Count(t.Context(), Tours{Board: image.Pt(90, 3), Closed: true, Opening: []image.Point{{1, 1}}}, roomy)
	if errA != nil || errB != nil || a.Cmp(b) != 0 || a.BitLen() <= 128 {
		t.Errorf("3 by 90 has %v (%v) and 90 by 3 has %v (%v), want one count of over 128 bits", a, errA, b, errB)
	}
}

func TestTooLarge(t *testing.T) {
	for _, board := range []image.Point{{8, 8}, {2000, 2000}} {
		if _, err := Count(t.Context(), Tours{Board: board}, roomy); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%v: %v, want ErrTooLarge", board, err)
		}
	}
}

func TestTooLargeIsForeseen(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	tours := Tours{Board: image.Pt(6, 8), Progress: func(int, int) { cancel() }}
	if _, err := Count(ctx, tours, 2*roomy); !errors.Is(err, ErrTooLarge) {
		t.Errorf("%v, want ErrTooLarge before the first square is finished", err)
	}
}

func TestCancelledCountGivesNoNumber(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if n, err := Count(ctx, Tours{Board: image.Pt(6, 6)}, roomy); n != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v; want no count and context.Canceled", n, err)
	}
}
