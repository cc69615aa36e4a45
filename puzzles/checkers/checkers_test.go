package checkers_test

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/checkers"
)

const ring = "5/...../.O.O./....X/.O.O./X...."

var native = cluesat.Options{Engine: cluesat.Native}

func parse(text string) (checkers.Board, error) {
	return checkers.Puzzle.ParseString(strings.ReplaceAll(text, "/", "\n"))
}

func mustParse(t testing.TB, text string) checkers.Board {
	t.Helper()
	b, err := parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return b
}

func list(t *testing.T, b checkers.Board, o cluesat.Options) (all []string) {
	t.Helper()
	for c, err := range checkers.Puzzle.Answers(t.Context(), b, o) {
		if all = append(all, c.String()); err != nil {
			t.Fatalf("%v on %s: %v", b, o.Engine, err)
		}
	}
	slices.Sort(all)
	return all
}

func count(t testing.TB, b checkers.Board, o cluesat.Options) *big.Int {
	t.Helper()
	n, err := checkers.Puzzle.Count(t.Context(), b, o)
	if err != nil {
		t.Fatalf("%v on %s: %v", b, o.Engine, err)
	}
	return n
}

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
		for _, engine := range []cluesat.Engine{cluesat.Auto, cluesat.Gophersat, cluesat.Native} {
			if got := strings.Join(list(t, mustParse(t, text), cluesat.Options{Engine: engine}), " "); got != want {
				t.Errorf("%s on %s gives %q, want %q", text, engine, got, want)
			}
		}
	}
}

func generate(t testing.TB, size int, seed uint64) checkers.Board {
	t.Helper()
	b, err := checkers.Puzzle.Generate(t.Context(), cluesat.Recipe{Width: size, Height: size, Rand: rand.New(rand.NewPCG(seed, 0))})
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestSweepAgreesWithTrial(t *testing.T) {
	for seed := range uint64(150) {
		b := generate(t, 7+int(seed%5), seed)
		want := byTrial(b)
		if got := list(t, b, native); !slices.Equal(got, want) {
			t.Fatalf("%v: got %d captures, want %d", b, len(got), len(want))
		}
		if got := count(t, b, native); got.Int64() != int64(len(want)) {
			t.Fatalf("%v: counted %v, want %d", b, got, len(want))
		}
	}
}

func TestEnginesAgreeAtTheUsualSize(t *testing.T) {
	for _, b := range []checkers.Board{full(12, 0, 0), full(12, 4, 6), generate(t, 12, 1), generate(t, 12, 2)} {
		if n := count(t, b, cluesat.Options{Engine: cluesat.Gophersat, CrossCheck: true}); n.Sign() == 0 {
			t.Errorf("%v has no capture", b)
		}
	}
}

// A turned board is swept in another order, through other states.
func TestLargeCountsSurviveTurningAndSharing(t *testing.T) {
	const parts = 3
	for _, b := range []checkers.Board{full(21, 0, 2), full(17, 8, 8), generate(t, 26, 1)} {
		want, sum := count(t, turned(b), native), new(big.Int)
		for part := 1; part <= parts; part++ {
			sum.Add(sum, count(t, b, cluesat.Options{Engine: cluesat.Native, Share: cluesat.Share{Part: part, Parts: parts}}))
		}
		if want.Sign() == 0 || sum.Cmp(want) != 0 {
			t.Errorf("%v: the shares add up to %v, and the turned board has %v", b, sum, want)
		}
	}
}

func TestEnginesAgreeOnTheOptimumOfALargeBoard(t *testing.T) {
	if got := list(t, generate(t, 26, 3), cluesat.Options{Engine: cluesat.Native, Limit: 1, CrossCheck: true}); len(got) != 1 {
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
		if got := mustParse(t, text); !slices.Equal(got, want) {
			t.Errorf("%q is read as %v", text, got)
		}
	}
}

func TestBadInput(t *testing.T) {
	for text, want := range map[string]string{
		"27":                "limit of 26",
		"0":                 "at least 1",
		"3x4/X../.O./...":   "N by N",
		"3/X../.O.":         "row 3 of 3 should follow",
		"3/X../.O/...":      "3:1: this row has 2 squares",
		"3/X../.0./...":     "3:2: '0' is not one of",
		"3/X../.O./.../...": "after the 3 rows",
		"X../.O./...":       "whole number",
	} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
	for _, b := range []checkers.Board{nil, {"X."}, {"x"}} {
		if _, err := checkers.Puzzle.Count(t.Context(), b, native); !errors.Is(err, cluesat.ErrUsage) {
			t.Errorf("%q gives %v", b, err)
		}
	}
}

func TestJudge(t *testing.T) {
	for answer, want := range map[string]string{
		"E3 – C5 – A3 – C1 – E3": "",
		"e3:c1:a3:c5:e3":         "",
		"a1-c3-e5":               "not optimal",
		"Impossible":             "there is a solution",
		"e3":                     "at least one jump",
		"c3-e5":                  "no black piece on c3",
		"e3-g5":                  "g5 is off the board",
		"e3-c3":                  "not a diagonal jump",
		"e3-c1-e3":               "d2 a second time",
	} {
		err := checkers.Puzzle.Judge(t.Context(), mustParse(t, ring), native, puzzlekit.NewScanner("answer", strings.NewReader(answer)))
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", answer, err, want)
		}
	}
}

func TestExplainNamesTheBlocker(t *testing.T) {
	e, err := checkers.Puzzle.Explain(t.Context(), mustParse(t, "3/X../.O./..X"), cluesat.Options{})
	if err != nil || len(e.Clash) != 2 || e.Clash[0].Name != "the black piece on a3" {
		t.Errorf("got %v, %v", e.Clash, err)
	}
}

func BenchmarkCountFullBoard(b *testing.B) {
	for b.Loop() {
		count(b, full(26, 12, 12), native)
	}
}
