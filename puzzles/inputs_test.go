package puzzles_test

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf16"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles"
)

// A reading is what a user learns of how an input was understood, up to the first error.
type reading struct {
	puzzles []string
	told    bool // whether there was a note or an error
	err     error
}

func readAll(kind cluesat.Kind, text string) (r reading) {
	for record, err := range kind.Instances(puzzlekit.NewScanner("input", strings.NewReader(text))) {
		if r.told = r.told || err != nil || len(record.Notes) > 0; err != nil {
			r.err = err
			break
		}
		r.puzzles = append(r.puzzles, record.Value.String())
	}
	return r
}

// sampleTexts are random inputs of every puzzle, by its name.
var sampleTexts = sync.OnceValue(func() map[string][]string {
	texts := map[string][]string{}
	for _, kind := range puzzles.All() {
		info, rng, count := kind.About(), rand.New(rand.NewPCG(1, 2)), 12
		if info.Family != "" {
			count = 2 // the genres are many, and share one reader
		}
		for range count {
			texts[info.Name] = append(texts[info.Name], kind.SampleText(rng))
		}
	}
	return texts
})

// eachSample calls try with the lines of each sample, and the puzzles that they hold.
func eachSample(t *testing.T, try func(t *testing.T, kind cluesat.Kind, rng *rand.Rand, lines, clean []string)) {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, 2))
	for _, kind := range puzzles.All() {
		t.Run(kind.About().Name, func(t *testing.T) {
			for _, text := range sampleTexts()[kind.About().Name] {
				try(t, kind, rng, strings.Split(strings.TrimSuffix(text, "\n"), "\n"), readAll(kind, text).puzzles)
			}
		})
	}
}

func TestStrayTextIsNeverDroppedInSilence(t *testing.T) {
	strays := []string{"zebra", "see page 12", "77", "(hard)", "x=3", "5 5", "?!", "ж"}
	eachSample(t, func(t *testing.T, kind cluesat.Kind, rng *rand.Rand, lines, clean []string) {
		for _, stray := range strays {
			at := rng.IntN(len(lines))
			beside := func(before, after string) []string {
				return slices.Concat(lines[:at], []string{before + lines[at] + after}, lines[at+1:])
			}
			for _, dirty := range [][]string{
				slices.Insert(slices.Clone(lines), at, stray),
				slices.Concat(lines, []string{stray}),
				slices.Concat(lines, []string{"", stray}),
				beside(stray+" ", ""), beside("", " "+stray), beside("", ","+stray), beside("", "\t"+stray),
			} {
				text := strings.Join(dirty, "\n")
				if got := readAll(kind, text); !got.told && slices.Equal(got.puzzles, clean) {
					t.Fatalf("%q goes unmentioned in\n%s", stray, text)
				}
			}
		}
	})
}

func TestACommentNeverMakesAnotherPuzzle(t *testing.T) {
	eachSample(t, func(t *testing.T, kind cluesat.Kind, _ *rand.Rand, lines, clean []string) {
		for at := range len(lines) + 1 {
			text := strings.Join(slices.Insert(slices.Clone(lines), at, "# from the paper"), "\n")
			if got := readAll(kind, text); len(got.puzzles) > 0 && !slices.Equal(got.puzzles, clean) {
				t.Fatalf("read %q, %v from\n%s", got.puzzles, got.err, text)
			}
		}
	})
}

func TestEditorsChangeNothing(t *testing.T) {
	eachSample(t, func(t *testing.T, kind cluesat.Kind, _ *rand.Rand, lines, clean []string) {
		windows := "\uFEFF" + strings.Join(lines, "\r\n") + "\r\n"
		wide, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune(windows)))
		for _, text := range []string{
			windows, string(wide),
			strings.Join(lines, "\r"),
			strings.Join(lines, "  \n") + " ",
			"\n\n" + strings.Join(lines, "\n") + "\n\n\n",
			"  " + strings.Join(lines, "\n  "),
			strings.ReplaceAll(strings.Join(lines, "\n"), " ", "\u00a0"),
		} {
			if got := readAll(kind, text); got.err != nil || !slices.Equal(got.puzzles, clean) {
				t.Errorf("read %q, %v from %q", got.puzzles, got.err, text)
			}
		}
	})
}

// A spreadsheet pads short rows, and may add a margin, quotes or decimals.
func TestSpreadsheetsAreReadRightlyOrRefused(t *testing.T) {
	eachSample(t, func(t *testing.T, kind cluesat.Kind, rng *rand.Rand, lines, clean []string) {
		if name := kind.About().Name; name == "hotkeys" || name == "ip" {
			return // their lines are text, in which a comma or a dot is one more character
		}
		for range 8 {
			text := asSheet(rng, lines)
			if got := readAll(kind, text); len(got.puzzles) > 0 && !slices.Equal(got.puzzles, clean) {
				t.Fatalf("read %q, not %q, from\n%s", got.puzzles, clean, text)
			}
		}
	})
}

func asSheet(rng *rand.Rand, lines []string) string {
	separator, quote := string(",;\t"[rng.IntN(3)]), strings.Repeat(`"`, rng.IntN(2))
	decimals, margin, width := strings.Repeat(".0", rng.IntN(4)/3), rng.IntN(2), 0
	for _, line := range lines {
		width = max(width, len(strings.Fields(line)))
	}
	var sheet strings.Builder
	for _, line := range slices.Concat(make([]string, margin), lines) {
		row := make([]string, margin+width)
		for i, field := range strings.Fields(line) {
			if len(field) < 3 && strings.Trim(field, "0123456789") == "" {
				field += decimals
			}
			row[margin+i] = quote + field + quote
		}
		sheet.WriteString(strings.Join(row, separator) + "\n")
	}
	return sheet.String()
}
