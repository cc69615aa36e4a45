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
		filled, err := Picture(t.Context(), r, width, height, 1+height%4)
		if err != nil || len(filled) != width*height {
			t.Fatalf("%v: %d cells, error %v", size, len(filled), err)
		}
		g := line.NewGrid(line.Clues(width, filled))
		if !g.Settle(t.Context()) || g.Unknown > 0 {
			t.Fatalf("%v: line solving leaves %d cells", size, g.Unknown)
		}
		count := 0
		for _, value := range g.Cells {
			if value != line.Empty {
				count++
			}
		}
		if percent := 100 * count / len(filled); len(filled) > 100 && (percent < 50 || percent > 65) {
			t.Errorf("%v: %d%% of the cells are filled", size, percent)
		}
	}
}

func isFair(t *testing.T, width int, picture []uint8) bool {
	t.Helper()
	g := line.NewGrid(line.Clues(width, picture))
	return g.Settle(t.Context()) && g.Unknown == 0
}

// fairWithin reports whether changing at most so many cells, from a given one on, can make a picture fair.
func fairWithin(t *testing.T, width int, picture []uint8, from, changes int) bool {
	t.Helper()
	found := isFair(t, width, picture)
	for cell := from; changes > 0 && cell < len(picture) && !found; cell++ {
		picture[cell] ^= 1
		found = fairWithin(t, width, picture, cell+1, changes-1)
		picture[cell] ^= 1
	}
	return found
}

func TestFairChangesAsFewCellsAsCanBe(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	changed := 0
	for trial := range 30 {
		width, colours := 6, 1
		if trial%10 == 0 {
			width, colours = 8, 3
		}
		picture := make([]uint8, width*width)
		for cell := range picture {
			if r.IntN(10) < 3 {
				picture[cell] = uint8(1 + r.IntN(colours))
			}
		}
		fair, err := Fair(t.Context(), width, picture)
		if err != nil || !isFair(t, width, fair) {
			t.Fatalf("%v became %v, error %v", picture, fair, err)
		}
		changes := len((&retoucher{original: picture}).changes(fair))
		if changed += changes; colours == 1 && changes > 0 && fairWithin(t, width, picture, 0, changes-1) {
			t.Errorf("%v needs fewer than %d changes", picture, changes)
		}
	}
	if changed < 15 {
		t.Errorf("only %d cells were changed in all", changed)
	}
}

func TestPictureStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Picture(ctx, rand.New(rand.NewPCG(1, 1)), 50, 50, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v, want context.Canceled", err)
	}
}
