package puzzlekit_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/cluesat/cluesat/puzzlekit"
)

// parsePair reads two numbers.
func parsePair(s *puzzlekit.Scanner) (pair [2]int, err error) {
	s.SkipTitle(puzzlekit.StartsWithDigit)
	for i, what := range []string{"the first number", "the second number"} {
		if pair[i], err = s.Int(what, -9, 99); err != nil {
			return pair, err
		}
	}
	return pair, s.End("the pair")
}

func read(r io.Reader) string {
	var results []string
	for record, err := range puzzlekit.Records(puzzlekit.NewScanner("in", r), parsePair) {
		if err != nil {
			results = append(results, err.Error())
		} else {
			results = append(results, fmt.Sprint(record.Name, " ", record.Value, record.Notes))
		}
	}
	return strings.Join(results, " | ")
}

func TestRecords(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("1 -2\r\n")
	for text, want := range map[string]string{
		"1 -2":                            "in:1 [1 -2] []",
		utf16:                             "in:1 [1 -2] []",
		"\ufeff1\u00a0−2\x1a":             "in:1 [1 -2] []",
		"\"1\";\"-2\";;\n;;;\n":           "in:1 [1 -2] []",
		"\r\r\t1,\r\n\r\n-2\r":            "in:3 [1 -2] []",
		"# one\n1 2\n#two\n3 4":           "one [1 2] [] | two [3 4] []",
		"My pair\n1 2":                    `My pair [1 2] [in: took line 1, "My pair", for a title]`,
		"":                                "in:1: the input is empty",
		"# title\n \n":                    "in:1: the input is empty",
		"l 2\n3 4":                        `in:1:1: the first number should be a whole number, not "l"`,
		"twelve":                          `in:1:1: the first number should be a whole number, not "twelve"`,
		"1\n":                             "in:1:2: the input ends here, but the second number should follow",
		"1 2 3":                           `in:1:5: unexpected "3" after the pair`,
		"1 -10":                           "in:1:3: the second number is -10, but must be at least -9",
		"99999999999999999999 1":          "in:1:1: the first number is 99999999999999999999, which is over the limit of 99",
		",1,,2,":                          `in:1 [1 2] [in: passed over an empty field on line 1, before "2"]`,
		"1,\n,2":                          `in:1 [1 2] [in: passed over an empty field on line 2, before "2"]`,
		",1\n,2":                          "in:1 [1 2] []",
		"1\n\t2":                          "in:1 [1 2] []",
		"1 2\n# bad\n3\x004\n# good\n5 6": "in:1 [1 2] [] | in:3:2: this is not plain text, since it has a zero byte | good [5 6] []",
		"\x89PNG\r\n\x1a\n\x00":           "in:1: this is a picture, not text",
		"1 x\n5\n# next\n3 4":             `in:1:3: the second number should be a whole number, not "x" | next [3 4] []`,
	} {
		if got := read(iotest.OneByteReader(strings.NewReader(text))); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestAFailedReadIsNotTheEnd(t *testing.T) {
	got := read(io.MultiReader(strings.NewReader("1 2"), iotest.ErrReader(errors.New("disk fault"))))
	if !strings.HasSuffix(got, "disk fault") || strings.Contains(got, "[1 2]") {
		t.Errorf("got %s", got)
	}
}

func TestAFailedReadKeepsThePuzzlesBeforeIt(t *testing.T) {
	got := read(io.MultiReader(strings.NewReader("1 2\n# b\n3 4\n# c\n5 6"), iotest.ErrReader(errors.New("disk fault"))))
	if want := "in:1 [1 2] [] | b [3 4] [] | in:5: disk fault"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAHashLineNeverSplitsAListUnasked(t *testing.T) {
	list := func(s *puzzlekit.Scanner) (items string, _ error) {
		s.SkipComments(func(text puzzlekit.Span) bool { return strings.HasPrefix(text.Text, "+") })
		for line, ok := s.Next(); ok; line, ok = s.Next() {
			items += line.Text
		}
		return items, nil
	}
	for text, want := range map[string]string{
		"+1\n#+2\n+3":         "+1+3 ",
		"+1\n# the end":       "+1 ",
		"# a\n+1\n# b\n+3":    "+1 +3 ",
		"# 1\n+1\n# 2\n+3":    "+1 +3 ",
		"+1\n# more\n+3":      "refused ",
		"# mine\n+1\n# 2\n+3": "refused ",
	} {
		got := ""
		for record, err := range puzzlekit.Records(puzzlekit.NewScanner("in", strings.NewReader(text)), list) {
			if err != nil {
				record.Value = "refused"
			}
			got += record.Value + " "
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestSplitSize(t *testing.T) {
	for text, want := range map[string]int{"8x8": 2, "8 X 8": 2, "8*8 a1": 3, "30 30 x5": 3, "x5": 1, "8х8": 2} {
		if got := len(puzzlekit.Span{Text: text}.SplitSize().Fields(9)); got != want {
			t.Errorf("%q has %d fields, want %d", text, got, want)
		}
	}
}

func TestSquareNames(t *testing.T) {
	for name, want := range map[string]puzzlekit.Square{
		"a1": {}, "z10": {Column: 25, Row: 9}, "aa2": {Column: 26, Row: 1}, "aaa1": {Column: 702},
	} {
		got, err := puzzlekit.Span{Text: strings.ToUpper(name)}.Square()
		if err != nil || got != want || got.String() != name {
			t.Errorf("%s is read as %v, %v", name, got, err)
		}
	}
	for _, name := range []string{"", "a", "1", "1a", "a-1", "a+1", "é1", "aaaaaaaa1"} {
		if got, err := (puzzlekit.Span{Text: name}).Square(); err == nil {
			t.Errorf("%q is read as %v", name, got)
		}
	}
}

func TestExcerptOfALongLineIsShort(t *testing.T) {
	fault := puzzlekit.Error{Text: strings.Repeat("a", 500) + "\x1b" + strings.Repeat("b", 500), Column: 501}
	text, mark, _ := strings.Cut(fault.Excerpt(), "\n")
	if shown := []rune(text); len(shown) > 160 || shown[strings.Index(mark, "^")] != '\ufffd' {
		t.Errorf("got\n%s", fault.Excerpt())
	}
}

func ExampleRecords() {
	input := strings.NewReader("# good\n3, 4\n# bad\n5 six\n")
	for record, err := range puzzlekit.Records(puzzlekit.NewScanner("pairs.txt", input), parsePair) {
		if fault, ok := errors.AsType[*puzzlekit.Error](err); ok {
			fmt.Print(fault, "\n", fault.Excerpt())
		} else {
			fmt.Println(record.Name, record.Value)
		}
	}
	// Output:
	// good [3 4]
	// pairs.txt:4:3: the second number should be a whole number, not "six"
	//     5 six
	//       ^
}

func TestFieldsStopsAtItsBound(t *testing.T) {
	for bound, want := range map[int]int{0: 0, 2: 2, 9: 3} {
		if got := len(puzzlekit.Span{Text: "a b,c"}.Fields(bound)); got != want {
			t.Errorf("asked for %d of 3 fields, got %d", bound, got)
		}
	}
}
