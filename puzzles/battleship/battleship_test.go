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
		"26/1000000 1000000":                    false,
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
	} {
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
		if !p.holds(in.cell(i)) {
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

func TestExplainQuotesTheShots(t *testing.T) {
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
