package nonogram

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/puzzletest"
)

var must = puzzletest.For(Puzzle)

func randomClues(r *rand.Rand, side, percent, colours int) Clues {
	p := make(Picture, side*side)
	for cell := range p {
		if r.IntN(100) < percent {
			p[cell] = uint8(1 + r.IntN(colours))
		}
	}
	return cluesOf(side, p, sparePalette(colours))
}

// permutations returns the puzzle whose every clue is 1, which has n! solutions.
func permutations(n int) Clues {
	return Clues{Rows: slices.Repeat([][]int{{1}}, n), Columns: slices.Repeat([][]int{{1}}, n)}
}

func TestExamples(t *testing.T) {
	for text, want := range map[string][]string{
		"2 3/3/1/1/2/1":               {"###/ # "},
		"2 2/1/1/1/1":                 {" #/# ", "# / #"},
		"5 2/2/1/1/1/2/5/1 1":         {"##/# /# /# /##"},
		"3 3/1 1/0/1 1/1 1/0/1 1":     {"# #/   /# #"},
		"4 4/1 1/2/0/0/1/1/1/1":       {"#  #/ ## /    /    "},
		"2 2/1r 1b/2b/1r 1b/2b":       {"rb/bb"},
		"2 3/1r 1b/1r 1b/1r/1b 1r/1b": {"rb / rb"},
		"1 2/1r 1r/1r/1r":             nil,
		"1 2/1r 1b/1b/1r":             nil,
		"1 1/0/0":                     {" "},
		"2 2/2/0/2/0":                 nil,
		"2 2/1/1/1/2":                 nil,
		"1 2/1 1/1/1":                 nil,
		"1 1/1000000/1000000":         nil,
	} {
		for _, engine := range puzzletest.Engines() {
			got := must.Sorted(t, must.Parse(t, text), cluesat.Options{Engine: engine})
			if !slices.EqualFunc(got, want, func(got, want string) bool { return got == puzzletest.Lines(want) }) {
				t.Errorf("%s on %s: %q, want %q", text, engine, got, want)
			}
		}
	}
}

func TestCounts(t *testing.T) {
	for n, want := range map[int]int64{1: 1, 4: 24, 7: 5040} {
		for _, engine := range puzzletest.Engines() {
			if got, err := Puzzle.Count(t.Context(), permutations(n), cluesat.Options{Engine: engine}); err != nil || got.Int64() != want {
				t.Errorf("%d ones on %s: %v, error %v; want %d", n, engine, got, err, want)
			}
		}
	}
}

func TestUnequalTotalsAreRefutedWithoutSearch(t *testing.T) {
	c := permutations(30)
	c.Rows = append(c.Rows, []int{1})
	for _, engine := range puzzletest.Engines() {
		var stats cluesat.Stats
		if got := must.Sorted(t, c, cluesat.Options{Engine: engine, Stats: &stats}); got != nil || stats.Conflicts > 0 {
			t.Errorf("%s: %d solutions after %d conflicts", engine, len(got), stats.Conflicts)
		}
	}
}

func TestLinesWithVeryManyArrangements(t *testing.T) {
	c := Clues{Rows: make([][]int, 50), Columns: make([][]int, 50)}
	for i := range 10 {
		c.Rows[7], c.Columns[5*i] = append(c.Rows[7], 1), []int{1}
	}
	if got := must.Sorted(t, c, cluesat.Options{CrossCheck: true}); len(got) != 1 {
		t.Errorf("ten 1s in a row of 50: %d solutions, want 1", len(got))
	}
	if got := must.Sorted(t, permutations(150), cluesat.Options{Limit: 10}); len(got) != 10 {
		t.Errorf("150 ones a side: %d solutions, want 10", len(got))
	}
}

func TestLearningAgreesWithBacktrackingAndSAT(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	size := 13
	if testing.Short() {
		size = 10
	}
	for trial := range 30 {
		colours := 1 + trial%3
		c := randomClues(r, size, 45, colours)
		var plain []string
		s := search{grid: c.grid(), learnFrom: c.cells() + 1, found: func(p Picture) bool {
			plain = append(plain, format(c, p))
			return true
		}}
		s.explore(t.Context())
		slices.Sort(plain)
		if got := must.Sorted(t, c, cluesat.Options{Engine: cluesat.Native, CrossCheck: true}); !slices.Equal(got, plain) {
			t.Fatalf("%q: %d solutions, but backtracking finds %d", spell(c), len(got), len(plain))
		}
	}
}

func TestNativeReportsACancelledContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last error
	for _, last = range native(ctx, permutations(20), cluesat.Work{}) {
		cancel()
	}
	if !errors.Is(last, context.Canceled) {
		t.Errorf("the list ended with %v, want context.Canceled", last)
	}
}

func TestCause(t *testing.T) {
	for text, want := range map[string]string{
		"2 2/2/0/2/0":           "",
		"1 2/1 1/1/1":           "the clue of row 1 is too long: it needs 3 cells, and there are 2",
		"2 2/1r 1b/1b/1r 1b/1r": "the totals differ: the rows fill 1 cells with red (r), and the columns 2",
		"2 2/1/1/1/2":           "the totals differ: the rows fill 2 cells, and the columns 3",
		"3 2/3/1/1/2/1":         "the clue of row 1 is too long: it needs 3 cells, and there are 2 (are the two sizes the wrong way round? The number of rows comes first, except in a .nin file)",
	} {
		if got := cause(must.Parse(t, text)); got != want {
			t.Errorf("%s: %q, want %q", text, got, want)
		}
	}
}

func TestJudgingAnswersAsPeopleSaveThem(t *testing.T) {
	c := must.Parse(t, "4 3/0/1 1/1/0/1/1/1") // the top and bottom rows are empty
	must.Judge(t, c, map[string]string{
		"   /# #/ # /   ":   "",
		"/# #/ #":           "",
		"//   /# #/ # /   ": "",
		".../X.X/.X./...":   "",
		"# #/ #":            "row 1 has the runs 1 1, but its clue is 0",
		"/# #/#":            "column 1 has the runs 2, but its clue is 1",
		"/# # #/ #":         "row 2 has more than 3 cells",
		"/#?#/ #":           "is not a cell",
		".../#.#/.#./.../#": "more than 4 rows",
		"No solution":       "there is a solution",
	})
}

func TestJudgingColours(t *testing.T) {
	must.Judge(t, must.Parse(t, "2 2/1r 1b/1b/1r 1b/1b"), map[string]string{
		"rb/b":  "",
		"br/b.": "row 1 has the runs 1b 1r, but its clue is 1r 1b",
		"r#/b":  "is not a cell of this puzzle, which has 2 rows and 2 columns, red (r), blue (b)",
	})
}

func TestTheMostColours(t *testing.T) {
	c := randomClues(rand.New(rand.NewPCG(1, 1)), 14, 90, maxColours)
	if got := must.Sorted(t, must.Parse(t, spell(c)), cluesat.Options{CrossCheck: true}); c.colours() != maxColours || len(got) == 0 {
		t.Errorf("%d colours, %d solutions", c.colours(), len(got))
	}
}

func TestPaintKeepsTheText(t *testing.T) {
	c := must.Parse(t, "2 2/1r 1b/1b/1r 1b/1b")
	painted := paint(c, Picture{1, 2, 2, 0})
	if text := regexp.MustCompile("\x1b.*?m").ReplaceAllString(painted, ""); text != "rb\nb " || !strings.Contains(painted, "48;2;224;32;32") {
		t.Errorf("%q", painted)
	}
}

func TestExplainQuotesCluesAsTyped(t *testing.T) {
	must.Clash(t, must.Parse(t, "1 2/1,1/1/1"), "row 1: 1,1")
}

func BenchmarkRandom(b *testing.B) {
	for _, kind := range []struct{ side, percent, colours int }{{30, 50, 1}, {25, 38, 1}, {500, 85, 1}, {30, 50, 3}} {
		b.Run(fmt.Sprintf("side=%d/filled=%d/colours=%d", kind.side, kind.percent, kind.colours), func(b *testing.B) {
			r := rand.New(rand.NewPCG(1, 1))
			for b.Loop() {
				must.Sorted(b, randomClues(r, kind.side, kind.percent, kind.colours), cluesat.Options{Engine: cluesat.Native, Limit: 2})
			}
		})
	}
}
