package setter

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

func TestLineSolvingRebuildsEveryPicture(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, size := range [][2]int{{1, 1}, {1, 9}, {2, 2}, {5, 5}, {30, 30}, {70, 20}, {120, 120}} {
		width, height := size[0], size[1]
		filled, err := Picture(t.Context(), r, width, height)
		if err != nil || len(filled) != width*height {
			t.Fatalf("%v: %d cells, error %v", size, len(filled), err)
		}
		g := line.NewGrid(line.Clues(width, filled))
		if !g.Settle(t.Context()) || g.Known() != len(filled) {
			t.Fatalf("%v: line solving finds %d cells", size, g.Known())
		}
		count := 0
		for _, value := range g.Cells {
			if value == line.Filled {
				count++
			}
		}
		if percent := 100 * count / len(filled); len(filled) > 100 && (percent < 50 || percent > 65) {
			t.Errorf("%v: %d%% of the cells are filled", size, percent)
		}
	}
}

func TestPictureStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Picture(ctx, rand.New(rand.NewPCG(1, 1)), 50, 50); !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v, want context.Canceled", err)
	}
}
