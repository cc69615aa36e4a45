package checkers_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/checkers"
	"github.com/cluesat/cluesat/puzzles/internal/puzzletest"
)

var must = puzzletest.For(checkers.Puzzle)

const ring = "5/...../.O.O./....X/.O.O./X...."

var native = cluesat.Options{Engine: cluesat.Native}

// full returns a board with a white piece wherever the row and the column are
// odd, counting from 0 at the top left, and one black piece.
func full(n, row, column int) checkers.Board {
	b := make(checkers.Board, n)
	for i := range b {
		b[i] = strings.Repeat([]string{"..", ".O"}[i%2], n)[:n]
	}
	b[row] = b[row][:column] + "X" + b[row][column+1:]
	return b
}

// turned returns the board after a quarter turn.
func turned(b checkers.Board) checkers.Board {
	rows := make(checkers.Board, len(b))
	for i := range rows {
		for _, row := range b {
			rows[i] += string(row[len(b)-1-i])
		}
	}
	return rows
}

// byTrial lists the longest captures by trying every one that the checker allows.
func byTrial(b checkers.Board) (best []string) {
	longest := 0
	var try func(c checkers.Capture)
	try = func(c checkers.Capture) {
		for _, step := range [][2]int{{2, 2}, {2, -2}, {-2, 2}, {-2, -2}} {
			q := c[len(c)-1]
			next := slices.Concat(c, checkers.Capture{{Column: q.Column + step[0], Row: q.Row + step[1]}})
			if checkers.Puzzle.Check(b, next) != nil {
				continue
			}
			if len(next) > longest {
				longest, best = len(next), nil
			}
			if len(next) == longest {
				best = append(best, next.String())
			}
			try(next)
		}
	}
	for i := range len(b) * len(b) {
		try(checkers.Capture{{Column: i % len(b), Row: i / len(b)}})
	}
	slices.Sort(best)
	return best
}

func TestKnownCaptures(t *testing.T) {
	for text, want := range map[string]string{
		ring:                    "e3-c1-a3-c5-e3 e3-c5-a3-c1-e3",
		"4/X.../..../..../...O": "",
		"1/X":                   "",
		"3/X../.O./..X":         "",
		"3/X.X/.O./...":         "a3-c1 c3-a1",
	} {
		for _, engine := range puzzletest.Engines() {
			if got := strings.Join(must.Sorted(t, must.Parse(t, text), cluesat.Options{Engine: engine}), " "); got != want {
				t.Errorf("%s on %s gives %q, want %q", text, engine, got, want)
			}
		}
	}
}

func TestSweepAgreesWithTrial(t *testing.T) {
	for seed := range uint64(150) {
		b := must.Generate(t, 7+int(seed%5), seed)
		want := byTrial(b)
		if got := must.Sorted(t, b, native); !slices.Equal(got, want) {
			t.Fatalf("%v: got %d captures, want %d", b, len(got), len(want))
		}
		if got := must.Count(t, b, native); got.Int64() != int64(len(want)) {
			t.Fatalf("%v: counted %v, want %d", b, got, len(want))
		}
	}
}

func TestEnginesAgreeAtTheUsualSize(t *testing.T) {
	for _, b := range []checkers.Board{full(12, 0, 0), full(12, 4, 6), must.Generate(t, 12, 1), must.Generate(t, 12, 2)} {
		if n := must.Count(t, b, cluesat.Options{Engine: cluesat.Gophersat, CrossCheck: true}); n.Sign() == 0 {
			t.Errorf("%v has no capture", b)
		}
	}
}

// A turned board is swept in another order, through other states.
func TestLargeCountsSurviveTurningAndSharing(t *testing.T) {
	for _, b := range []checkers.Board{full(21, 0, 2), full(17, 8, 8), must.Generate(t, 26, 1)} {
		if _, most := must.Shares(t, b, 3, must.Count(t, turned(b), native)); most.Sign() == 0 {
			t.Errorf("%v has no capture", b)
		}
	}
}

func TestEnginesAgreeOnTheOptimumOfALargeBoard(t *testing.T) {
	if got := must.Sorted(t, must.Generate(t, 26, 3), cluesat.Options{Engine: cluesat.Native, Limit: 1, CrossCheck: true}); len(got) != 1 {
		t.Errorf("got %v", got)
	}
}

func TestFullBoardIsCleared(t *testing.T) {
	c, _, err := checkers.Puzzle.Solve(t.Context(), full(25, 0, 2), cluesat.Options{})
	if err != nil || len(c)-1 != 12*12 {
		t.Errorf("got %d squares, %v", len(c), err)
	}
}

func TestCountStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if n, err := checkers.Puzzle.Total(ctx, full(26, 0, 0), cluesat.Work{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", n, err)
	}
}

func TestInputAsTyped(t *testing.T) {
	want := checkers.Board{"X..", ".O.", "..."}
	for _, text := range []string{
		"3/x../.o./...", "3/Х../.О./…", "3x3/X . ./. O ./. . .", "3 X 3\r/\r/X,.,.\r/.;O;.\r/.\t.\t.", "\ufeffMy board/3*3/X../.O./...", "3 3/×../.о./...",
	} {
		if got := must.Parse(t, text); !slices.Equal(got, want) {
			t.Errorf("%q is read as %v", text, got)
		}
	}
}

func TestBadInput(t *testing.T) {
	must.Refuse(t, map[string]string{
		"27":                "limit of 26",
		"0":                 "at least 1",
		"3x4/X../.O./...":   "N by N",
		"3/X../.O.":         "row 3 of 3 should follow",
		"3/X../.O/...":      "3:1: this row has 2 squares",
		"3/X../.0./...":     "3:2: '0' is not one of",
		"3/X../.O./.../...": "after the 3 rows",
		"X../.O./...":       "whole number",
	})
	for _, b := range []checkers.Board{nil, {"X."}, {"x"}} {
		if _, err := checkers.Puzzle.Count(t.Context(), b, native); !errors.Is(err, cluesat.ErrUsage) {
			t.Errorf("%q gives %v", b, err)
		}
	}
}

func TestJudge(t *testing.T) {
	must.Judge(t, must.Parse(t, ring), map[string]string{
		"E3 – C5 – A3 – C1 – E3": "",
		"e3:c1:a3:c5:e3":         "",
		"a1-c3-e5":               "not optimal",
		"Impossible":             "there is a solution",
		"e3":                     "at least one jump",
		"c3-e5":                  "no black piece on c3",
		"e3-g5":                  "g5 is off the board",
		"e3-c3":                  "not a diagonal jump",
		"e3-c1-e3":               "d2 a second time",
	})
}

func TestExplainNamesTheBlocker(t *testing.T) {
	must.Clash(t, must.Parse(t, "3/X../.O./..X"), "the black piece on a3", "the black piece on c1")
}

func BenchmarkCountFullBoard(b *testing.B) {
	for b.Loop() {
		must.Count(b, full(26, 12, 12), native)
	}
}
