package date_test

import (
	"flag"
	"slices"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/date"
	"github.com/cluesat/cluesat/puzzles/internal/puzzletest"
)

var must = puzzletest.For(date.Puzzle)

var everyYear = flag.Bool("every-year", false, "walk through every beautiful date, not those of a few years")

func TestKnownDates(t *testing.T) {
	for text, want := range map[string]string{
		"1 1 1600":   "10 1 1600",
		"31 12 1999": "10 1 2000",
		"23 2 2092":  "29 2 2092",
		"14 1 2004":  "4 2 2004",
		"4 4 1643":   "4 4 1644",
		"10 10 2010": "10 10 2010",
		"31 12 9999": "10 1 10000",
		"7 2 2070":   "7 2 2070",
		"5 12 2015":  "5 12 2015",
		"31 7 3107":  "31 7 3107",
		"9 8 1998":   "9 8 1998",
		"5 7 5757":   "5 7 5757",
	} {
		from := must.Parse(t, text)
		for _, engine := range puzzletest.Engines() {
			o := cluesat.Options{Engine: engine}
			if got, _ := must.Solve(t, from, o); got.String() != want {
				t.Errorf("%s on %s gives %v, want %s", text, engine, got, want)
			}
			if n, err := date.Puzzle.Count(t.Context(), from, o); err != nil || n.String() != "1" {
				t.Errorf("%s on %s counts %v, %v", text, engine, n, err)
			}
		}
	}
}

func TestEnginesAgreeFromOneBeautifulDateToTheNext(t *testing.T) {
	for year := 1600; year <= 9999; year++ {
		if !*everyYear && year%83 != 0 && year < 9999 {
			continue
		}
		for d := (date.Date{Day: 1, Month: 1, Year: year}); d.Year == year; {
			next, found := must.Solve(t, d, cluesat.Options{Engine: cluesat.Gophersat, CrossCheck: true})
			if !found {
				t.Fatalf("no beautiful date follows %v", d)
			}
			d = next
			if d.Day++; date.Puzzle.Validate(d) != nil {
				d = date.Date{Day: 1, Month: d.Month%12 + 1, Year: d.Year + d.Month/12}
			}
		}
	}
}

func TestInputAsTyped(t *testing.T) {
	for _, text := range []string{
		"23.2.2092", "23.02.2092.", "23. 2. 2092", "2092-02-23", "2092–02–23", "2092/2/23", "23/02/2092", "23-02-2092",
		"23,2,2092", "23;2;2092\r\n", "23\n2\n2092", "day,month,year\n23\t2\u00a02092",
	} {
		if got, err := date.Puzzle.ParseString(text); err != nil || got.String() != "23 2 2092" {
			t.Errorf("%q is read as %v, %v", text, got, err)
		}
	}
}

func TestBadInput(t *testing.T) {
	for text, want := range map[string]string{
		"29 2 1900":           "February 1900 has 28 days",
		"31 4 2000":           "April 2000 has 30 days",
		"0 1 2000":            "no day 0",
		"12/31/1999":          "the month is 31",
		"01/02/2024":          "could be the month",
		"1 -2 2024":           "negative",
		"-1 1 2024":           "negative",
		"1 1 99":              "from 1600 to 9999",
		"1 1 10000":           "from 1600 to 9999",
		"2010 10 10":          "come last",
		"1 1":                 "the year should follow",
		"1 May 2000":          "whole number",
		"2010-10-10 12:00:00": "unexpected",
	} {
		_, err := date.Puzzle.ParseString(text)
		puzzletest.ExpectError(t, text, err, want)
	}
}

func TestBatchGoesOnAfterABadDate(t *testing.T) {
	var good []bool
	for _, err := range puzzlekit.Records(puzzletest.Scan("1 1 1600\n29 2 1900\n1 1\n2 2 2002\n3 3 2003\n"), date.Puzzle.Parse) {
		good = append(good, err == nil)
	}
	if !slices.Equal(good, []bool{true, false, false, true, true}) {
		t.Errorf("the dates were accepted as %v", good)
	}
}

func TestJudge(t *testing.T) {
	must.Judge(t, date.Date{Day: 4, Month: 4, Year: 1643}, map[string]string{
		"4.4.1644":  "",
		"3 4 1643":  "comes before",
		"5 4 1643":  "no spelling",
		"5 4 1645":  "not optimal",
		"31 2 1713": "no day 31",
	})
}
