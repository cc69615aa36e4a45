package matchsticks_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/decode"
	"github.com/cluesat/cluesat/puzzles/internal/puzzletest"
	"github.com/cluesat/cluesat/puzzles/matchsticks"
)

var must = puzzletest.For(matchsticks.Puzzle)

func TestLists(t *testing.T) {
	for _, engine := range puzzletest.Engines() {
		o := cluesat.Options{Engine: engine}
		if got := strings.Join(must.Sorted(t, matchsticks.Instance{Matches: 12}, o), "/"); got != "1 2 2/3 1 1 1 1 1 1" {
			t.Errorf("12 on %s: got %s", engine, got)
		}
		for matches, want := range map[int]int{0: 0, 1: 0, 2: 0, 3: 0, 4: 1, 5: 0, 6: 0, 9: 0, 22: 5, 50: 129} {
			in := matchsticks.Instance{Matches: matches}
			if got, counted := must.Sorted(t, in, o), must.Count(t, in, o); len(got) != want || counted.Int64() != int64(want) {
				t.Errorf("%d on %s: listed %d and counted %v, want %d", matches, engine, len(got), counted, want)
			}
		}
	}
}

func TestLargeCounts(t *testing.T) {
	for matches, want := range map[int]string{100: "11913", 200: "13380788", 1000: "6837789765616393401427"} {
		got := must.Count(t, matchsticks.Instance{Matches: matches}, cluesat.Options{})
		if got.String() != want {
			t.Errorf("%d: got %v, want %s", matches, got, want)
		}
		must.Shares(t, matchsticks.Instance{Matches: matches}, 3, got)
	}
	if got := must.Count(t, matchsticks.Instance{Matches: 100}, cluesat.Options{Engine: cluesat.BDD}); got.Int64() != 11913 {
		t.Errorf("100 on a diagram: got %v", got)
	}
}

func TestHugeListsStream(t *testing.T) {
	for _, matches := range []int{300, 9999, 10_000, 30_000} {
		if got := must.Sorted(t, matchsticks.Instance{Matches: matches}, cluesat.Options{Limit: 50}); len(got) != 50 {
			t.Errorf("%d: got %d sets, want 50", matches, len(got))
		}
	}
}

func TestInput(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeff\r\n 12\u00a0\r\n": "{12} <nil>",
		"Matches\n12;;":           "{12} <nil>",
		"l2":                      "should be a whole number",
		"−4":                      "must be at least 0",
		"1,000":                   `unexpected "000"`,
		"12\n22":                  `unexpected "22"`,
		"1000000000":              "over the limit of 30000",
	} {
		if got := fmt.Sprintln(matchsticks.Puzzle.ParseString(text)); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestJudge(t *testing.T) {
	must.Judge(t, matchsticks.Instance{Matches: 17}, map[string]string{
		"2 3 1 1 2\n1 3 2\n2 1 4 1 1": "",
		"1 2 3":                       "incomplete",
		"1 2 3\n1 3 2\n2 1 2 1 3":     "repeats the one on line 1",
		"1 2 2":                       "the blocks take 12 matches, not 17",
		"2 1 3":                       "2 blocks have 4 sides, but 2 follow",
	})
}

func TestValuesOutOfRangeAreNoSet(t *testing.T) {
	for _, copies := range [][]int{{-1}, {1 << 40}, {3, 0, 0, 0, 0}} {
		if set := matchsticks.Puzzle.Read(matchsticks.Instance{Matches: 12}, decode.Values{"copies": copies}); set != nil {
			t.Errorf("%v is read as %v", copies, set)
		}
	}
}

func TestCountOfAShareStops(t *testing.T) {
	const matches = 600
	ctx := &puzzletest.Fuse{Context: t.Context(), Left: matches + 10} // past the table of partitions
	w := cluesat.Work{Share: cluesat.Share{Part: 1, Parts: 2}}
	if n, err := matchsticks.Puzzle.Total(ctx, matchsticks.Instance{Matches: matches}, w); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", n, err)
	}
}
