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
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/sat"
)

func mustParse(t testing.TB, text string) Instance {
	t.Helper()
	in, err := Puzzle.ParseString(text)
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func count(t testing.TB, text string, o cluesat.Options) *big.Int {
	t.Helper()
	n, err := Puzzle.Count(t.Context(), mustParse(t, text), o)
	if err != nil {
		t.Fatalf("%s on %s: %v", text, o.Engine, err)
	}
	return n
}

// list returns the distinct placements as text, sorted.
func list(t *testing.T, text string, o cluesat.Options) (all []string) {
	t.Helper()
	in := mustParse(t, text)
	for queens, err := range Puzzle.Answers(t.Context(), in, o) {
		if err != nil {
			t.Fatalf("%s on %s: %v", text, o.Engine, err)
		}
		all = append(all, format(in, queens))
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func TestKnownCounts(t *testing.T) {
	known := map[string]int64{
		"7 8": 0, "8 8": 92, "8 9": 1066, "8 10": 7828, "10 8": 7828, "9 9": 13848, "10 10": 636524, "12 12": 207667564,
	}
	for i, n := range []int64{1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512} {
		known[fmt.Sprint(i+1)] = n
	}
	for text, want := range known {
		engines := []cluesat.Engine{cluesat.Native, cluesat.Auto, cluesat.Gophersat}
		if want > 15_000 {
			engines = engines[:1]
		}
		for _, engine := range engines {
			if got := count(t, text, cluesat.Options{Engine: engine}); got.Int64() != want {
				t.Errorf("%s on %s: %v placements, want %d", text, engine, got, want)
			}
		}
	}
}

func TestEnginesListTheSamePlacements(t *testing.T) {
	for _, text := range []string{"8 8", "10", "9 8", "6 9 6", "10 4 4", "21 3 3", "2 66 2"} {
		native := list(t, text, cluesat.Options{Engine: cluesat.Native})
		if !slices.Equal(native, list(t, text, cluesat.Options{Engine: cluesat.Gophersat})) {
			t.Errorf("%s: the lists differ", text)
		}
		if n := count(t, text, cluesat.Options{Engine: cluesat.Native}); n.Int64() != int64(len(native)) {
			t.Errorf("%s: %d are listed, but %v counted", text, len(native), n)
		}
	}
	if first := list(t, "8 8", cluesat.Options{})[0]; first != "a1 b5 c8 d6 e3 f7 g2 h4" {
		t.Errorf("the first placement of eight queens is %s", first)
	}
}

func TestFewQueensOnLargeBoards(t *testing.T) {
	for text, want := range map[string]string{
		"1000000 1000000 1": "1000000000000",
		"1000000 1000000 2": "499998333334833333000000", // n(n-1)(n-2)(3n-1)/6
		"1000000 5 6":       "0",
	} {
		if got := count(t, text, cluesat.Options{}); got.String() != want {
			t.Errorf("%s: %v placements, want %s", text, got, want)
		}
	}
}

func TestPlacementsComeAtOnceOnLargeBoards(t *testing.T) {
	for _, text := range []string{"21", "33", "100", "20003", "1000000 8", "9 1000000", "1000 1000 3", "40 30 30", "32 20 20"} {
		for _, share := range []cluesat.Share{{}, {Part: 2, Parts: 3}} {
			if strings.HasPrefix(text, "1000 ") && !share.Whole() {
				continue // hardly any placement has a queen near the edge, so most are in one share
			}
			if got := list(t, text, cluesat.Options{Engine: cluesat.Native, Limit: 5, Share: share}); len(got) != 5 {
				t.Errorf("%s, share %v: %d distinct placements, want 5", text, share, len(got))
			}
		}
	}
}

func TestSharesAreEvenAndTheSameOnEachEngine(t *testing.T) {
	var sum int64
	for part := 1; part <= 7; part++ {
		o := cluesat.Options{Engine: cluesat.Native, Share: cluesat.Share{Part: part, Parts: 7}}
		n := count(t, "12", o).Int64()
		if sum += n; 3*n > 14200 {
			t.Errorf("share %d of 7 has %d of the 14200 placements", part, n)
		}
		for _, text := range []string{"9", "6 8 6"} {
			native := count(t, text, o)
			if bySAT := count(t, text, cluesat.Options{Engine: cluesat.Gophersat, Share: o.Share}); bySAT.Cmp(native) != 0 {
				t.Errorf("%s, share %d of 7: %v natively, but %v by SAT", text, part, native, bySAT)
			}
		}
	}
	if sum != 14200 {
		t.Errorf("the shares add up to %d", sum)
	}
}

func TestCountsOutOfReach(t *testing.T) {
	for text, want := range map[string]bool{"8 8": false, "12 12": false, "19": false, "7 1000000": false, "23": true, "100": true, "1000000": true, "100 100": true} {
		if got := tooMany(mustParse(t, text)); got != want {
			t.Errorf("%s: out of reach is %v, want %v", text, got, want)
		}
	}
	if _, err := Puzzle.Count(t.Context(), mustParse(t, "100"), cluesat.Options{}); !errors.Is(err, sat.ErrMemory) {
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
		if got := mustParse(t, text); got != want {
			t.Errorf("%q is read as %v, want %v", text, got, want)
		}
	}
	for text, want := range map[string]string{
		"0":         "at least 1",
		"8 -8":      "the height is -8",
		"8 8 0":     "the number of queens is 0",
		"1000001":   "over the limit of 1000000",
		"8 8 8 8":   `unexpected "8"`,
		"8.5 8":     "whole number",
		"eight":     "whole number",
		"8 8 queen": "whole number",
	} {
		if _, err := Puzzle.ParseString(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want an error with %q", text, err, want)
		}
	}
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
		queens, err := parsePlacement(puzzlekit.NewScanner("answer", strings.NewReader(text)), in)
		if got := fmt.Sprint(check(in, queens)); err != nil || got != want {
			t.Errorf("%s: %s (%v), want %s", text, got, err, want)
		}
	}
}

func BenchmarkGophersat(b *testing.B) {
	for text, limit := range map[string]int{"10": 0, "12": 0, "9 9": 0, "8 10": 0, "100": 2} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				for _, err := range Puzzle.Answers(b.Context(), mustParse(b, text), cluesat.Options{Engine: cluesat.Gophersat, Limit: limit}) {
					if err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
