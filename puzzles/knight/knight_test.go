package knight

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/internal/puzzletest"
	"github.com/cluesat/cluesat/sat"
)

var must = puzzletest.For(Puzzle)

func TestKnownCounts(t *testing.T) {
	for text, want := range map[string]int64{
		"1 1": 1, "1 1 closed": 0, "3 4": 16, "3 7": 104, "4 5": 164, "5 5": 1728, "5 6": 37568, "6 6": 6637920,
		"5 5 a1": 304, "5 5 c3": 64, "5 5 b1": 0, "2000 2": 0, "1999 1999 b1": 0,
		"3 10 closed": 16, "5 6 closed": 8, "5 6 c3 closed": 8, "6 6 closed": 9862, "6 7 closed": 1067638,
	} {
		in := must.Parse(t, text)
		if got := must.Count(t, in, cluesat.Options{Engine: cluesat.Native}).Int64(); got != want {
			t.Errorf("%s: %d tours, want %d", text, got, want)
		}
		if want > 10_000 || in.area() > 100 {
			continue
		}
		if got := must.Count(t, in, cluesat.Options{Engine: cluesat.Gophersat}).Int64(); got != want {
			t.Errorf("%s by SAT: %d tours, want %d", text, got, want)
		}
		var backtracked int64
		for range backtrack(t.Context(), in) {
			backtracked++
		}
		if backtracked != want {
			t.Errorf("%s by backtracking: %d tours, want %d", text, backtracked, want)
		}
	}
}

// The native solver takes the rule for which tours exist on trust; the model knows none of it.
func TestRuleAgreesWithSAT(t *testing.T) {
	for height := 1; height <= 7; height++ {
		for width := height; width <= 11 && width*height <= 49; width++ {
			board := Instance{Width: width, Height: height}
			cases := []Instance{board, {Width: height, Height: width, Closed: true}}
			for n := range (board.area() + 1) / 2 {
				cases = append(cases, Instance{Width: width, Height: height, Start: new(board.square(n))})
			}
			for _, in := range cases {
				if len(must.Sorted(t, in, cluesat.Options{Engine: cluesat.Gophersat, Limit: 1, CrossCheck: true})) > 0 && cause(in) != "" {
					t.Errorf("%s has a tour, although %s", spell(in), cause(in))
				}
			}
		}
	}
}

func TestCountingArgumentsNeedNoSearch(t *testing.T) {
	for _, text := range []string{"9 9 b1", "21 21 k10", "15 15 closed", "4 50 closed", "50 4 y2"} {
		var stats cluesat.Stats
		n := len(must.Sorted(t, must.Parse(t, text), cluesat.Options{Engine: cluesat.Gophersat, Stats: &stats}))
		if n != 0 || stats.Conflicts > 10 {
			t.Errorf("%s: %d tours after %d conflicts", text, n, stats.Conflicts)
		}
	}
}

func TestManyToursOfLargeBoards(t *testing.T) {
	for _, text := range []string{"8 8", "8 8 d4 closed", "3 100 b7", "101 3", "4 40 d20", "5 99 c3", "61 61 c5", "50 50 closed"} {
		for _, share := range []cluesat.Share{{}, {Part: 2, Parts: 2}} {
			if n := len(must.Sorted(t, must.Parse(t, text), cluesat.Options{Engine: cluesat.Native, Limit: 30, Share: share})); n != 30 {
				t.Errorf("%s, share %v: %d distinct tours, want 30", text, share, n)
			}
		}
	}
}

// Splicing makes fewer than 200 of these, and backtracking stalls.
func TestManyClosedToursOfANarrowBoard(t *testing.T) {
	if n := len(must.Sorted(t, must.Parse(t, "3 30 closed"), cluesat.Options{Engine: cluesat.Native, Limit: 400})); n != 400 {
		t.Errorf("%d distinct tours, want 400", n)
	}
}

func TestSharesAddUp(t *testing.T) {
	for text, want := range map[string]int64{"6 6 closed": 9862, "5 5 a1": 304} {
		if _, most := must.Shares(t, must.Parse(t, text), 7, big.NewInt(want)); 3*most.Int64() > want {
			t.Errorf("%s: one share of 7 has %v of the %d tours", text, most, want)
		}
	}
}

func TestEmptyShareOfNarrowBoard(t *testing.T) {
	found := 0
	for part := 1; part <= 20; part++ {
		o := cluesat.Options{Engine: cluesat.Native, Limit: 1, Share: cluesat.Share{Part: part, Parts: 20}}
		found += len(must.Sorted(t, must.Parse(t, "3 60 closed"), o))
	}
	if found == 0 || found == 20 {
		t.Errorf("%d of 20 shares have a tour, want some but not all", found)
	}
}

func TestCountThatCannotFit(t *testing.T) {
	for _, text := range []string{"8 8", "6 20", "2000 2000 closed"} {
		if _, err := Puzzle.Count(t.Context(), must.Parse(t, text), cluesat.Options{}); !errors.Is(err, sat.ErrMemory) {
			t.Errorf("%s: %v, want sat.ErrMemory", text, err)
		}
	}
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"8x8":                    "8 8",
		"8 X 8, D4, Closed":      "8 8 d4 closed",
		"8 8 closed d4":          "8 8 d4 closed",
		"30 30 x5":               "30 30 x5",
		"30*30 ad30":             "30 30 ad30",
		"5\n6\nb2\n\nclosed\n":   "5 6 b2 closed",
		"Knight's tour\r\n5;5\r": "5 5",
	} {
		if got := spell(must.Parse(t, text)); got != want {
			t.Errorf("%q is read as %q, want %q", text, got, want)
		}
	}
	must.Refuse(t, map[string]string{
		"8":          "followed by the height",
		"0 8":        "at least 1",
		"8 2001":     "over the limit of 2000",
		"8 8 i1":     "i1 is off the 8x8 board",
		"8 8 a0":     "off the 8x8 board",
		"8 8 a1 b2":  "second start",
		"8 8 1 1":    "a start square such as b3",
		"8 8 clsoed": "or the word closed",
	})
}

func TestBatchGoesOnAfterABadLine(t *testing.T) {
	var got []string
	for record, err := range puzzlekit.Records(puzzletest.Scan("5 5\nc3\n5 5 z9\n6 6 closed"), parse) {
		if err == nil {
			got = append(got, spell(record.Value))
		}
	}
	if want := []string{"5 5 c3", "6 6 closed"}; !slices.Equal(got, want) {
		t.Errorf("read %q, want %q", got, want)
	}
}

func TestCheckNamesTheBrokenRule(t *testing.T) {
	const tour = "a1 c2 a3 b1 d2 b3 c1 d3 b2 d1 c3 a2"
	for _, c := range []struct{ puzzle, answer, want string }{
		{"4 3", tour, "<nil>"},
		{"4 3", "a1-c2-a3-b1-d2-b3\nc1 -> d3 -> b2 -> d1 -> c3 -> A2", "<nil>"},
		{"4 3 a2", tour, "the tour starts at a1, not a2"},
		{"4 3 closed", tour, "it ends at a2, which is not a knight's move from a1"},
		{"4 3", "a1 c2 e3", "e3, at step 3, is off the 4x3 board"},
		{"4 3", "a1 c2 a1", "a1 is visited twice, at steps 1 and 3"},
		{"4 3", "a1 c3", "a1 to c3, at step 2, is not a knight's move"},
		{"4 3", "a1 c2", "a2 is never visited"},
	} {
		in := must.Parse(t, c.puzzle)
		answer, err := parseAnswer(puzzletest.Scan(c.answer), in)
		if got := fmt.Sprint(check(in, answer)); err != nil || !strings.Contains(got, c.want) {
			t.Errorf("%s: %s (%v), want %s", c.answer, got, err, c.want)
		}
	}
}

func BenchmarkGophersat(b *testing.B) {
	for _, text := range []string{"8 8", "20 20 closed", "50 50 closed", "50 50", "51 51 c7", "9 9 b1"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				must.List(b, must.Parse(b, text), cluesat.Options{Engine: cluesat.Gophersat, Limit: 1})
			}
		})
	}
}
