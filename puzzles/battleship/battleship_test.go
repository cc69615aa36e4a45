package battleship

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/puzzletest"
	"github.com/cluesat/cluesat/sat"
)

var must = puzzletest.For(Puzzle)

const sixteenShots = "A1 B2 C3 A10 B9 C10 J1 I2 H3 I9 J10 A5 C5 E5 F6 G7"

func TestVerdicts(t *testing.T) {
	for text, want := range map[string]bool{
		"4 1 1 1/A2/A4/B3/C3/C4/D4":             true,
		"4/3 1/A1 B4 C2":                        true,
		"4/3 2/A1 B4 C2":                        false,
		"3/2/A1 A2 A3 B1 C1 C3":                 false,
		"10/5 4 3 2 1/" + sixteenShots:          true,
		"10/6 5 4 3 2 1/" + sixteenShots:        false,
		"26/169":                                true,
		"26/170":                                false,
		"20/30 0 10 0 17":                       false,
		"1/1":                                   true,
		"1/1/A1":                                false,
		"1/0/A1":                                true,
		"3/0 0 0 1":                             false,
		"26/" + strings.Repeat("0 ", 25) + "13": true,
		"26/" + strings.Repeat("0 ", 26) + "1":  false,
		"26/0 338/touching":                     true,
		"26/1 338/touching":                     false,
		"26x2/0 0 0 0 0 0 0 0 0 0 0 0 4/touching": true,
		"5/0 1/B2/hit B2":                         false,
		"5/0 1/hit B2 C3":                         false,
		"5/2/hit B2 C3/touching":                  true,
		"5/2/hit B2 C3":                           false,
		"5/0 1/sunk B2":                           false,
		"5/0 1 1/hit D2/sunk B2 C2":               false,
		"5/0 1 1/hit A2/sunk B2 C2":               false,
		"5/0 1 1/hit A2/sunk B2 C2/touching":      true,
		"5/0 2/sunk B2 C2/sunk C2 C3/touching":    false,
		"26/1000000 1000000":                      false,
	} {
		for _, engine := range puzzletest.Engines() {
			if _, got := must.Solve(t, must.Parse(t, text), cluesat.Options{Engine: engine}); got != want {
				t.Errorf("%s on %s: solvable is %v", text, engine, got)
			}
		}
	}
}

func TestCounts(t *testing.T) {
	for text, want := range map[string]int64{
		"4/3 1": 208, "5/2 1 1": 8712, "6/3 2 1": 894296, "7/4 3 2 1": 406664, "8/4 3 2 1": 20774262284,
		"10/4 3 2 1": 1855545978831780, "3/0": 1, "26/170": 0,
		"10/0 1 2 1 1/touching": 15046987768, "10/0 1 2 1 1": 1925751392,
		"8/0 32/touching":    12988816, // the domino tilings of a chessboard
		"26x2/0 26/touching": 196418, "2/0 2/touching": 2, "5x1/0 1/hit C1": 2, "3/1 0 1/sunk A1-C1": 3,
	} {
		if testing.Short() && want > 1e9 {
			continue
		}
		o := cluesat.Options{Engine: cluesat.Native, CrossCheck: want < 1000}
		if got := must.Count(t, must.Parse(t, text), o); got.Int64() != want {
			t.Errorf("%s: got %v, want %d", text, got, want)
		}
	}
}

func TestSharesOfALargeCountAddUp(t *testing.T) {
	const parts, want = 3, 20774262284
	if least, _ := must.Shares(t, must.Parse(t, "8/4 3 2 1"), parts, big.NewInt(want)); least.Int64() < want/(2*parts) {
		t.Errorf("a share has only %v", least)
	}
}

// Eight ships are too many to leave to the backtracker alone.
func TestListsEachPlacementOnce(t *testing.T) {
	in, o := must.Parse(t, "7/3 2 2 1/B2 D4 F2 B6 E6 G5 C1 A4 D7 E1 G3"), cluesat.Options{Engine: cluesat.Native}
	if got, want := len(must.Sorted(t, in, o)), must.Count(t, in, o); want.Int64() != int64(got) || got == 0 {
		t.Errorf("listed %d of %v", got, want)
	}
}

func TestListsOnACrowdedBoard(t *testing.T) {
	in := must.Parse(t, "19/0 2 4 10 7 6") // with 4 of its 400 windows to spare
	if got := must.Sorted(t, in, cluesat.Options{Engine: cluesat.Native, Limit: 50}); len(got) != 50 {
		t.Errorf("listed %d", len(got))
	}
}

func TestCountsALargeFleetThatShotsPinDown(t *testing.T) {
	in := must.Parse(t, "26/12 11 9 8 6 4 3")
	p, _ := must.Solve(t, in, cluesat.Options{Engine: cluesat.Native})
	for i := range in.Size * in.Size {
		if !p.Holds(in.cell(i)) {
			in.Misses = append(in.Misses, in.cell(i))
		}
	}
	if got := must.Count(t, in, cluesat.Options{Engine: cluesat.Native}); got.Int64() != 1 {
		t.Errorf("got %v", got)
	}
}

func TestACountTooLargeSaysSo(t *testing.T) {
	if _, err := Puzzle.Count(t.Context(), must.Parse(t, "26/9 9 9 9"), cluesat.Options{}); !errors.Is(err, sat.ErrMemory) {
		t.Errorf("got %v", err)
	}
}

func TestCancelledIsNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	in := must.Parse(t, "10/4 3 2 1")
	var listErr error
	for _, listErr = range native(ctx, in, cluesat.Work{}) {
		break
	}
	_, coverErr := Cover(ctx, in)
	if !errors.Is(listErr, context.Canceled) || !errors.Is(coverErr, context.Canceled) {
		t.Errorf("got %v and %v", listErr, coverErr)
	}
}

func TestCauses(t *testing.T) {
	for text, want := range map[string]string{
		"10/5 4 3 3 2":          "if these are their lengths, write 0 1 2 1 1",
		"2/5/touching":          "takes 5 cells and the board has 4",
		"5/1/B2/sunk B2":        "B2 is both a miss and a hit",
		"5/1 1/sunk A1/sunk C3": "C3 is one too many of length 1",
	} {
		if got := cause(must.Parse(t, text)); !strings.Contains(got, want) {
			t.Errorf("%s: got %q", text, got)
		}
	}
}

func TestTheFleetInWords(t *testing.T) {
	const want = "10 columns and 8 rows; 5 ships: 1 of length 5, 1 of length 4, 2 of length 3, 1 of length 2, which may touch"
	if got := describe(must.Parse(t, "10x8/0 1 2 1 1/touching")); got != want {
		t.Errorf("got %q", got)
	}
}

// Hits are planted on a third of the cells of a placement that has little room to spare.
func TestHitsOnACrowdedBoard(t *testing.T) {
	for _, text := range []string{"19/0 2 4 10 7 6", "16x12/4 10 12 10 8 6/touching"} {
		in, o := must.Parse(t, text), cluesat.Options{Engine: cluesat.Native}
		p, _ := must.Solve(t, in, o)
		in.Hits = slices.DeleteFunc(scatter(rand.New(rand.NewPCG(1, 1)), in, in.area()/3), func(c Cell) bool { return !p.Holds(c) })
		if _, found := must.Solve(t, in, o); !found || len(in.Hits) < 30 {
			t.Errorf("%s: found is %v", spell(in), found)
		}
	}
}

func TestExplainQuotesTheShots(t *testing.T) {
	must.Clash(t, must.Parse(t, "5/1 1/E5/hit B3/sunk A1 A2"), "hit B3", "sunk A1 A2")
	must.Clash(t, must.Parse(t, "3/0 0 2/b2 b1 A2"), "b1", "A2")
}

func TestGenerate(t *testing.T) {
	recipe := func(size int, fill string) cluesat.Recipe {
		return cluesat.Recipe{Width: size, Height: size, Rand: rand.New(rand.NewPCG(1, 1)), Flags: map[string]string{fillFlag: fill}}
	}
	if in, err := generate(t.Context(), recipe(0, "")); err != nil || in.Size != 10 || !slices.Equal(in.Fleet, []int{4, 3, 2, 1}) {
		t.Errorf("by default: %v, %v", in, err)
	}
	for _, r := range []cluesat.Recipe{recipe(1, "1"), recipe(2, "100"), recipe(12, "100"), recipe(26, "")} {
		if in, err := generate(t.Context(), r); err != nil || len(must.List(t, in, cluesat.Options{Engine: cluesat.Native, Limit: 1})) == 0 {
			t.Errorf("size %d: %v, %v", r.Width, in, err)
		}
	}
	for _, r := range []cluesat.Recipe{recipe(27, ""), recipe(5, "0"), recipe(5, "full")} {
		if _, err := generate(t.Context(), r); !errors.Is(err, cluesat.ErrUsage) {
			t.Errorf("%+v: got %v", r, err)
		}
	}
}
