package queens

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/puzzletest"
	"github.com/cluesat/cluesat/sat"
)

var must = puzzletest.For(Puzzle)

func TestKnownCounts(t *testing.T) {
	known := map[string]int64{
		"7 8": 0, "8 8": 92, "8 9": 1066, "8 10": 7828, "10 8": 7828, "9 9": 13848, "10 10": 636524, "12 12": 207667564,
	}
	for i, n := range []int64{1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512} {
		known[fmt.Sprint(i+1)] = n
	}
	for text, want := range known {
		engines := puzzletest.Engines()
		if want > 15_000 {
			engines = engines[:1]
		}
		for _, engine := range engines {
			if got := must.Count(t, must.Parse(t, text), cluesat.Options{Engine: engine}); got.Int64() != want {
				t.Errorf("%s on %s: %v placements, want %d", text, engine, got, want)
			}
		}
	}
}

func TestEnginesListTheSamePlacements(t *testing.T) {
	for _, text := range []string{"8 8", "10", "9 8", "6 9 6", "10 4 4", "21 3 3", "2 66 2"} {
		native := must.Sorted(t, must.Parse(t, text), cluesat.Options{Engine: cluesat.Native})
		if !slices.Equal(native, must.Sorted(t, must.Parse(t, text), cluesat.Options{Engine: cluesat.Gophersat})) {
			t.Errorf("%s: the lists differ", text)
		}
		if n := must.Count(t, must.Parse(t, text), cluesat.Options{Engine: cluesat.Native}); n.Int64() != int64(len(native)) {
			t.Errorf("%s: %d are listed, but %v counted", text, len(native), n)
		}
	}
	if first := must.Sorted(t, must.Parse(t, "8 8"), cluesat.Options{})[0]; first != "a1 b5 c8 d6 e3 f7 g2 h4" {
		t.Errorf("the first placement of eight queens is %s", first)
	}
}

func TestFewQueensOnLargeBoards(t *testing.T) {
	for text, want := range map[string]string{
		"1000000 1000000 1": "1000000000000",
		"1000000 1000000 2": "499998333334833333000000", // n(n-1)(n-2)(3n-1)/6
		"31 31 3":           "105919940",                // (n-1)(n-3)(2n⁴-12n³+25n²-14n+1)/12 for odd n
		"1000000 5 6":       "0",
	} {
		if got := must.Count(t, must.Parse(t, text), cluesat.Options{}); got.String() != want {
			t.Errorf("%s: %v placements, want %s", text, got, want)
		}
	}
}

func TestPatternsCountWhatIsListed(t *testing.T) {
	for _, text := range []string{"1 1 1", "40 37 1", "36 35 2", "9 7 3", "6 8 4", "8 8 8", "2 2 2"} {
		for _, share := range []cluesat.Share{{}, {Part: 1, Parts: 3}, {Part: 2, Parts: 5}} {
			in := must.Parse(t, text)
			var listed int64
			for queens := range backtrack(t.Context(), in) {
				if in.inShare(share, func(row int) side { return in.sideIn(queens, row) }) {
					listed++
				}
			}
			if got, err := countByPatterns(t.Context(), in, cluesat.Work{Share: share}); err != nil || got.Int64() != listed {
				t.Errorf("%s, share %v: counted %v, %v, but listed %d", text, share, got, err, listed)
			}
		}
	}
}

func TestPlacementsComeAtOnceOnLargeBoards(t *testing.T) {
	for _, text := range []string{"21", "33", "100", "20003", "1000000 8", "9 1000000", "1000 1000 3", "40 30 30", "32 20 20"} {
		for _, share := range []cluesat.Share{{}, {Part: 2, Parts: 3}} {
			if strings.HasPrefix(text, "1000 ") && !share.Whole() {
				continue // hardly any placement has a queen near the edge, so most are in one share
			}
			if got := must.Sorted(t, must.Parse(t, text), cluesat.Options{Engine: cluesat.Native, Limit: 5, Share: share}); len(got) != 5 {
				t.Errorf("%s, share %v: %d distinct placements, want 5", text, share, len(got))
			}
		}
	}
}

func TestSharesAreEvenAndTheSameOnEachEngine(t *testing.T) {
	if _, most := must.Shares(t, must.Parse(t, "12"), 7, big.NewInt(14200)); 3*most.Int64() > 14200 {
		t.Errorf("one share of 7 has %v of the 14200 placements", most)
	}
	for part := 1; part <= 7; part++ {
		o := cluesat.Options{Engine: cluesat.Native, Share: cluesat.Share{Part: part, Parts: 7}}
		for _, text := range []string{"9", "6 8 6"} {
			native := must.Count(t, must.Parse(t, text), o)
			if bySAT := must.Count(t, must.Parse(t, text), cluesat.Options{Engine: cluesat.Gophersat, Share: o.Share}); bySAT.Cmp(native) != 0 {
				t.Errorf("%s, share %d of 7: %v natively, but %v by SAT", text, part, native, bySAT)
			}
		}
	}
}

func TestCountsOutOfReach(t *testing.T) {
	for text, want := range map[string]bool{"8 8": false, "12 12": false, "19": false, "7 1000000": false, "23": true, "100": true, "1000000": true, "100 100": true} {
		if got := tooMany(must.Parse(t, text)); got != want {
			t.Errorf("%s: out of reach is %v, want %v", text, got, want)
		}
	}
	if _, err := Puzzle.Count(t.Context(), must.Parse(t, "100"), cluesat.Options{}); !errors.Is(err, sat.ErrMemory) {
		t.Errorf("counting 100 queens gave %v, want sat.ErrMemory", err)
	}
}

func TestCancelledSearchProvesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last error
	for _, last = range Puzzle.Answers(ctx, Instance{16, 16, 16}, cluesat.Options{Engine: cluesat.Native}) {
		cancel()
	}
	if !errors.Is(last, context.Canceled) {
		t.Errorf("the list ended with %v", last)
	}
}

func TestParse(t *testing.T) {
	for text, want := range map[string]Instance{
		"8":                    {8, 8, 8},
		"12":                   {12, 12, 12},
		"9 10":                 {9, 10, 8},
		"9x10":                 {9, 10, 8},
		"9 X 10 5":             {9, 10, 5},
		"9*10, 5":              {9, 10, 5},
		"Eight queens\r\n8;8;": {8, 8, 8},
	} {
		if got := must.Parse(t, text); got != want {
			t.Errorf("%q is read as %v, want %v", text, got, want)
		}
	}
	must.Refuse(t, map[string]string{
		"0":         "at least 1",
		"8 -8":      "the height is -8",
		"8 8 0":     "the number of queens is 0",
		"1000001":   "over the limit of 1000000",
		"8 8 8 8":   `unexpected "8"`,
		"8.5 8":     "whole number",
		"eight":     "whole number",
		"8 8 queen": "whole number",
	})
}

func TestCheckNamesTheBrokenRule(t *testing.T) {
	in := Instance{4, 4, 4}
	for text, want := range map[string]string{
		"d3 C1 b4 a2": "<nil>",
		"a2 b4 c1":    "there are 3 queens, not 4",
		"a2 b4 c1 e3": "e3 is off the 4x4 board",
		"a2 a4 c1 d3": "a2 and a4 share a column",
		"a2 b4 c1 d2": "a2 and d2 share a row",
		"a1 b4 c3 d2": "b4 and c3 share a diagonal",
		"a1 b2 c4 d3": "a1 and b2 share a diagonal",
	} {
		queens, err := parseAnswer(puzzletest.Scan(text), in)
		if got := fmt.Sprint(check(in, queens)); err != nil || got != want {
			t.Errorf("%s: %s (%v), want %s", text, got, err, want)
		}
	}
}

func BenchmarkGophersat(b *testing.B) {
	for text, limit := range map[string]int{"10": 0, "12": 0, "9 9": 0, "8 10": 0, "100": 2} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				for _, err := range Puzzle.Answers(b.Context(), must.Parse(b, text), cluesat.Options{Engine: cluesat.Gophersat, Limit: limit}) {
					if err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
