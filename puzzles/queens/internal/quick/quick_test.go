package quick

import (
	"context"
	"image"
	"math/rand/v2"
	"testing"
)

func checkPlacement(t *testing.T, board image.Point, k int, queens []image.Point) {
	t.Helper()
	if len(queens) != k {
		t.Fatalf("%d queens on %v, want %d", len(queens), board, k)
	}
	for i, a := range queens {
		if !a.In(image.Rectangle{Max: board}) {
			t.Fatalf("%v is off the board %v", a, board)
		}
		for _, b := range queens[:i] {
			if d := a.Sub(b); d.X <= 0 || d.Y == 0 || d.X == d.Y || d.X == -d.Y {
				t.Fatalf("on %v, %v and %v clash or are out of order", board, b, a)
			}
		}
	}
}

func TestStairs(t *testing.T) {
	for n := range 200 {
		if n != 2 && n != 3 {
			checkPlacement(t, image.Pt(n, n), n, Stairs(n))
		} else if Stairs(n) != nil {
			t.Errorf("placed %d queens on their own square", n)
		}
	}
}

func TestScatterUsuallySucceeds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct{ columns, rows, k int }{
		{21, 21, 21}, {100, 100, 100}, {1000, 1000, 1000}, {40, 30, 30}, {8, 5000, 8}, {5000, 3, 3}, {70, 1, 1},
	} {
		board, found := image.Pt(c.columns, c.rows), 0
		for range 50 {
			if queens := Scatter(t.Context(), board, c.k, random); queens != nil {
				checkPlacement(t, board, c.k, queens)
				found++
			}
		}
		if found < 5 {
			t.Errorf("%+v: only %d of 50 tries succeeded", c, found)
		}
	}
}

func TestScatterGivesUp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	if queens := Scatter(t.Context(), image.Pt(3, 3), 3, random); queens != nil {
		t.Errorf("placed three queens on 3 by 3: %v", queens)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if Scatter(ctx, image.Pt(100, 100), 100, random) != nil {
		t.Error("a cancelled search gave a placement")
	}
}

func BenchmarkScatterMillion(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		Scatter(b.Context(), image.Pt(1e6, 1e6), 1e6, random)
	}
}
