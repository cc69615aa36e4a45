package battleship

import (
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
		"7x8/1":                          "must be square",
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
		"##.#/!#.#/.!!#/!.!!":             "A1 and B2 touch at a corner",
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
	if check(in, Placement{nil, nil, nil, nil}) == nil {
		t.Error("a board with empty rows is accepted")
	}
}
