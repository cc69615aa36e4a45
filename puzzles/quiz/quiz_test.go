package quiz

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/puzzletest"
)

var must = puzzletest.For(Puzzle)

func TestExamples(t *testing.T) {
	for text, want := range map[string]string{
		"3 4/++--/2/+-+-/2/----/0": "++++",
		"2 4/+++-/2/-+--/2":        "++-+ --+- -+++ +---",
		"2 2/++/2/--/2":            "",
	} {
		for _, engine := range puzzletest.Engines() {
			got := must.Sorted(t, must.Parse(t, text), cluesat.Options{Engine: engine})
			if !slices.Equal(got, slices.Sorted(strings.FieldsSeq(want))) {
				t.Errorf("%s on %s: got %v, want %s", text, engine, got, want)
			}
		}
	}
}

func TestLargeCounts(t *testing.T) {
	revealing := Instance{64, []Pupil{{0, 32}}} // each further pupil gives away one answer
	for q := range 8 {
		revealing.Pupils = append(revealing.Pupils, Pupil{1 << q, 33})
	}
	for _, c := range []struct {
		in   Instance
		want *big.Int
	}{
		{Instance{64, nil}, new(big.Int).Lsh(big.NewInt(1), 64)},
		{Instance{64, []Pupil{{5, 32}}}, new(big.Int).Binomial(64, 32)},
		{Instance{64, []Pupil{{0, 32}, {1<<32 - 1, 32}}}, big.NewInt(601080390 * 601080390)},
		{revealing, new(big.Int).Binomial(56, 24)},
	} {
		for _, engine := range puzzletest.Engines() {
			if got := must.Count(t, c.in, cluesat.Options{Engine: engine}); got.Cmp(c.want) != 0 {
				t.Errorf("%v on %s: got %v, want %v", c.in, engine, got, c.want)
			}
		}
	}
}

// The pupils that settle the key come last, where only the lazy cuts see them.
func TestLatePupilsCount(t *testing.T) {
	in := guessers(rand.New(rand.NewPCG(1, 2)), 1000, 15)
	copy(in.Pupils, slices.Repeat(in.Pupils[:1], 900))
	for _, engine := range puzzletest.Engines() {
		if got := must.Count(t, in, cluesat.Options{Engine: engine}); got.Int64() != 1 {
			t.Errorf("on %s: got %v, want 1", engine, got)
		}
	}
}

func TestInput(t *testing.T) {
	const clean = "{3 [{3 2} {4 0}]} <nil>"
	for text, want := range map[string]string{
		"\ufeff2 3\r/\r/++−\r/2\r/––+\u00a0\r/0": clean,
		"Class 5b/2x3/++- 2/--+\t0":              clean,
		"2;3;/+;+;-/2;;/\"--+\";;/0;;":           clean,
		"2/3/+ + -/2/- - +/0":                    clean,
		"1 3/++/2":                               "this line answers 2",
		"1 3/+x-/2":                              `each + or -, not "x-"`,
		"1 3/++-/4":                              "over the limit of 3",
		"1 3/++-/-1":                             "must be at least 0",
		"2 3/++-/--+/1":                          "the score should be a whole number",
		"2 3/++-/2":                              "ends after 1 of its 2 pupils",
		"1 3/++-/2/--+/0":                        "after pupil 1 of 1",
		"1 65":                                   "over the limit of 64",
		"1000000000 15":                          "over the limit of 1000000",
	} {
		if got := fmt.Sprintln(Puzzle.ParseString(puzzletest.Lines(text))); !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestGeneratedSizes(t *testing.T) {
	for size, want := range map[[2]int][2]int{{}: {1000, 15}, {30, 30}: {30, 30}, {500, 500}: {500, 15}, {10, 64}: {10, 64}} {
		in, err := generate(t.Context(), cluesat.Recipe{Width: size[0], Height: size[1], Rand: rand.New(rand.NewPCG(1, 2))})
		if got := [2]int{len(in.Pupils), in.Questions}; err != nil || got != want {
			t.Errorf("%v: got %v, %v; want %v", size, got, err, want)
		}
	}
}
