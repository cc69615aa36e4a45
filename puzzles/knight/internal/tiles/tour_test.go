package tiles

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"
	"testing"
)

func fault(board, start image.Point, closed bool, tour []image.Point) error {
	if len(tour) != board.X*board.Y || tour[0] != start {
		return fmt.Errorf("%d squares, or the wrong start", len(tour))
	}
	seen := make([]bool, len(tour))
	for i, p := range tour {
		if !p.In(image.Rectangle{Max: board}) || seen[p.Y*board.X+p.X] {
			return fmt.Errorf("%v is off the board or repeated", p)
		}
		seen[p.Y*board.X+p.X] = true
		if d := tour[(i+1)%len(tour)].Sub(p); d.X*d.X+d.Y*d.Y != 5 && (closed || i+1 < len(tour)) {
			return fmt.Errorf("no knight's move after %v", p)
		}
	}
	return nil
}

func checkTour(t *testing.T, board, start image.Point, closed bool, random *rand.Rand) {
	t.Helper()
	tour := Tour(t.Context(), board, start, closed, random)
	if !Starts(board, start) || closed && !Closes(board) {
		if tour != nil {
			t.Fatalf("%v from %v, closed %v: a tour where there is none", board, start, closed)
		}
	} else if err := fault(board, start, closed, tour); err != nil {
		t.Fatalf("%v from %v, closed %v: %v", board, start, closed, err)
	}
}

func TestEveryStartOnSmallBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for height := 1; height <= 20; height++ {
		for width := height; width <= 20; width++ {
			for i := range width * height {
				checkTour(t, image.Pt(width, height), image.Pt(i%width, i/width), false, random)
			}
			checkTour(t, image.Pt(height, width), image.Pt(height/2, width/2), true, random)
		}
	}
}

func TestLongBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		board := image.Pt(3+random.IntN(5), 20+random.IntN(1000))
		start := image.Pt(random.IntN(board.X), random.IntN(board.Y))
		checkTour(t, board, start, random.IntN(2) == 0, random)
	}
}

func TestCancelledTourIsNil(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if Tour(ctx, image.Pt(50, 50), image.Point{}, false, rand.New(rand.NewPCG(1, 2))) != nil {
		t.Error("a cancelled search gave a tour")
	}
}

func BenchmarkTour(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, board := range []image.Point{{8, 8}, {11, 11}, {2000, 3}, {2000, 4}, {2000, 5}, {999, 999}, {2000, 2000}} {
		b.Run(fmt.Sprint(board), func(b *testing.B) {
			for b.Loop() {
				Tour(b.Context(), board, image.Pt(random.IntN(board.X/2)*2, 0), false, random)
			}
		})
	}
}
