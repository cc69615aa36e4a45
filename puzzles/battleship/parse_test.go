package battleship

import (
	"errors"
	"strings"
	"testing"

	"github.com/cluesat/cluesat/puzzles/internal/puzzletest"
)

func TestFormsOfOneInput(t *testing.T) {
	for _, text := range []string{
		"7/4 1 2 0 1/A1 B2 C3",
		"7 4 1 2 0 1/A1/B2/C3",
		"7, [4,1,2,0,1], ['A1','B2','C3']",
		"7 ; 4 1 2 0 1 ; A1 B2 C3",
		"7/4 1 2 0 1/a1 b2 A1 c3 b2",
		"7x7/4 1 2 0 1/A1 B2 C3",
		"7 X 7 4 1 2 0 1 A1 B2 C3",
		"(7, [4, 1, 2, 0, 1], [‘A1’, ‘B2’, ‘C3’])",
		`[/  7,/  [4, 1, 2, 0, 1],/  ["A1",/ "B2", "C3"]/]`,
		"7,,,,/4,1,2,0,1/A1,B2,C3,,",
		"# Monday/7\t//4\u00a01  2 0 1\r/A1 B2 C3 /",
	} {
		if got := spell(must.Parse(t, text)); got != "7\n4 1 2 0 1\nA1 B2 C3" {
			t.Errorf("%q is read as %q", text, got)
		}
	}
}

func TestFormsOfOneGame(t *testing.T) {
	for _, text := range []string{
		"8x6/1 1 1/A1 H6/hit E5 E6/sunk B2 C2 D2/touching",
		"8 × 6; 1 1 1; A1 H6; HIT e5 e6; Sunk D2 B2 C2; Touching",
		"8x6/1 1 1/touching/miss A1/hit: E5/sunk: D2-B2/misses: H6/hits E6 E5/sunk B2:D2",
		"8x6/1 1 1/A1/hit E5/H6/#D4/hit E6/# sunk A3 A4/sunk B2–D2/touching",
		"8x6,,,/1,1,1,/A1,,H6,/hit,E5,E6,/sunk,B2,C2,D2/sunk,,,/touching,,,",
	} {
		if got := spell(must.Parse(t, text)); got != "8x6\n1 1 1\nA1 H6\nhit E5 E6\nsunk B2 C2 D2\ntouching" {
			t.Errorf("%q is read as %q", text, got)
		}
	}
}

func TestAShotInColumnXIsNoSize(t *testing.T) {
	if got := spell(must.Parse(t, "26 2 X2 x3")); got != "26\n2\nX2 X3" {
		t.Errorf("read as %q", got)
	}
}

func TestBadInput(t *testing.T) {
	must.Refuse(t, map[string]string{
		"27/1":                           "over the limit of 26",
		"0/1":                            "at least 1",
		"Monday/7/1":                     "the size of the board should be a whole number",
		"7":                              "the fleet should follow",
		"7/A1":                           "ships of length 1 should be a whole number",
		"7/4 -1":                         "length 2 is -1",
		"7/4 1.5":                        "whole number",
		"7/4,,2":                         "length 2 is missing",
		"7/9999999999999999999999":       "over the limit",
		"7 7/4 1":                        "the fleet goes on one line",
		"7/4 1/A1 2":                     "not a shot",
		"7/4 1/A 1":                      "not a shot",
		"7/4 l/A1":                       "not a shot",
		"7/4 1/H1":                       "runs from A1 to G7",
		"7/4 1/A8":                       "off the board",
		"7x27/1":                         "over the limit of 26",
		"7x3/1/A4":                       "runs from A1 to G3",
		"6,,/,2,1":                       "length 1 is missing",
		"6\t\t/2\t\t1":                   "length 2 is missing",
		"6,,2,1":                         "length 1 is missing",
		"[6,6],[2,1]":                    "divided before \"2\"",
		"6, 6, [2, 1]":                   "divided",
		"6 6; 2 1":                       "divided",
		"6;6;2 1":                        "divided",
		"7, [4,1], [[0,1],[2,3]]":        "divided",
		"7/2x3 1x4":                      "with no \"x\"",
		"7/1 1/B2 hit":                   "should stand before its cells",
		"7/1 1/hit B2 miss":              "should stand before its cells",
		"7/1 1/hit/B2":                   "could be a miss",
		"7/1 1/hot B2":                   "nor the word hit",
		"7/1 1/no touching":              "not a shot",
		"7/1 1/touching false":           "not a shot",
		"7/1 1/sunk B2 D2":               "every cell of one straight ship",
		"7/1 1/sunk B2 C3":               "every cell of one straight ship",
		"7/1 1/sunk B2 C3 B4":            "every cell of one straight ship",
		"7/1 1/sunk B2-C3":               "not in one row or column",
		"7/1 1/hit B2-H2":                "off the board",
		"7" + strings.Repeat(" 0", 1001): "limit of 1000",
	})
}

func TestValidate(t *testing.T) {
	for _, in := range []Instance{
		{},
		{Size: 3},
		{Size: 3, Fleet: []int{-1}},
		{Size: 3, Fleet: []int{1}, Misses: []Cell{{0, 3}}},
		{Size: 3, Fleet: []int{1}, Misses: []Cell{{1, 1}, {1, 1}}},
		{Size: 3, Height: 2, Fleet: []int{1}, Hits: []Cell{{2, 0}}},
		{Size: 3, Fleet: []int{1}, Sunk: []Ship{{Cell{0, 2}, 2, false}}},
		{Size: 3, Fleet: []int{1}, Sunk: []Ship{{}}},
	} {
		if _, err := Cover(t.Context(), in); err == nil {
			t.Errorf("%+v is accepted", in)
		}
	}
}

func TestCheckNamesTheFault(t *testing.T) {
	in := must.Parse(t, "4 1 1 1/A2/A4/B3/C3/C4/D4")
	for answer, want := range map[string]string{
		"##.#/!..#/#!!#/!.!!":             "",
		"# # . #/! . . #/# ! ! #/! . ! !": "",
		"##.#/!..#/.!!#/#.!!":             "covers the missed shot at A4",
		"##.#/!#.#/.!!#/!.!!":             "A1 and B2 touch",
		"##.#/!..#/#!!./!.!!":             "length 2 at D1 is one too many",
		"####/!.../#!!./!.!!":             "length 4 at A1 is one too many",
		"##.#/!..#/.!!#/!.!!":             "too few ships of length 1",
		"##.#/...#/#!!#/!.!!":             "A2 is a missed shot",
		"##!#/!..#/#!!#/!.!!":             "C1 is marked as a miss",
		"##o#/!..#/#!!#/!.!!":             "C1 is 'o'",
		"##.#/!..#/#!!/!.!!":              "row 3 has 3 cells",
		"##.#/!..#":                       "row 3 of the board should follow",
	} {
		s := puzzletest.Scan(puzzletest.Lines(answer))
		s.NoTitles = true
		p, err := parseAnswer(s, in)
		if err == nil {
			err = check(in, p)
		}
		puzzletest.ExpectError(t, answer, err, want)
	}
	if check(in, Placement{{Bow: Cell{9, 9}, Length: 1}}) == nil {
		t.Error("a ship off the board is accepted")
	}
}

func TestCheckKnowsTheGame(t *testing.T) {
	must.Judge(t, must.Parse(t, "3x2/1 2/hit C2/sunk A1 A2/touching"), map[string]string{
		"###/#.#/A1-A2 B1-C1 C2":   "",
		"###/#.#/c2:c1, b1, a1-a2": "",
		"###/##./A1-A2 B1-C1 B2":   "no ship covers the hit at C2",
		"##./###/A1-B1 A2-B2 C2":   "the sunk ship A1-A2 is not one of the ships",
		"#.#/#.#/A1-A2 C1-C2 C2":   "two ships cover C2",
		"###/#.#/A1-A2 B1-C1 B2":   "differ at B2",
		"###/#.#/A1-A2 B1 C1 C2":   "one too many",
		"###/#.#":                  "the list of the ships",
	})
}

func FuzzParse(f *testing.F) {
	f.Add("7x5\n4 1\nA1 b2\nhit C3-C4\nsunk: E5 E4\n#D2\ntouching")
	f.Add("[7, [4,1], ['A1'], 'hit', 'B2']")
	f.Fuzz(func(t *testing.T, text string) {
		in, err := parse(puzzletest.Scan(text))
		if err != nil {
			return
		}
		again, err := parse(puzzletest.Scan(spell(in)))
		if err = errors.Join(err, validate(in)); err != nil || spell(again) != spell(in) {
			t.Errorf("%q is read as %q, and that as %q: %v", text, spell(in), spell(again), err)
		}
	})
}
