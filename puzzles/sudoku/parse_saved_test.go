package sudoku

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
)

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func rowsOf(g Grid, blank, digit string) (rows [][]string) {
	for row := range slices.Chunk(g, g.Side()) {
		cells := slices.Repeat([]string{blank}, len(row))
		for i, n := range row {
			if n > 0 {
				cells[i] = fmt.Sprintf(digit, n)
			}
		}
		rows = append(rows, cells)
	}
	return rows
}

func labels(r *rand.Rand, n int, styles ...string) (names []string) {
	style := pick(r, styles...)
	for i := range n {
		names = append(names, map[string]string{
			"0": fmt.Sprint(i), "1": fmt.Sprint(i + 1), "A": string(rune('A' + i)), "V": fmt.Sprint("V", i+1), "row": fmt.Sprint("row", i+1),
		}[style])
	}
	return names
}

// withLabels adds a header, a first column, both or neither.
func withLabels(r *rand.Rand, rows [][]string) [][]string {
	header := labels(r, len(rows), "0", "1", "A", "V")
	if r.IntN(2) == 0 {
		for i, name := range labels(r, len(rows), "0", "1", "A", "row") {
			rows[i] = append([]string{name}, rows[i]...)
		}
		header = append([]string{""}, header...)
	}
	return slices.Concat([][]string{header}[:r.IntN(2)], rows)
}

func joinRows(rows [][]string, before, between, after string) (text string) {
	for _, row := range rows {
		text += before + strings.Join(row, between) + after
	}
	return text
}

// asSheet saves a grid as spreadsheets, pandas and R do.
func asSheet(r *rand.Rand, g Grid) string {
	rows := withLabels(r, rowsOf(g, pick(r, "", "", "", "0", "NA", "nan", "-", "?"), pick(r, "%d", "%d", "%d.0")))
	left, right := make([]string, r.IntN(3)), make([]string, r.IntN(3))
	for i, row := range rows {
		rows[i] = slices.Concat(left, row, right)
	}
	spare := [][]string{make([]string, len(rows[0]))}
	rows = slices.Concat(slices.Repeat(spare, r.IntN(3)), rows, slices.Repeat(spare, r.IntN(3)))
	quote := pick(r, "", "", `"`)
	return joinRows(rows, quote, quote+pick(r, ",", ";", "\t")+quote, quote+pick(r, "\n", "\r\n"))
}

// asPrinted shows a grid as programs print it, and as people draw it.
func asPrinted(r *rand.Rand, g Grid) string {
	switch r.IntN(4) {
	case 0:
		return joinRows(withLabels(r, rowsOf(g, pick(r, "0", "NaN", "NA", ".", "-"), pick(r, "%d", "%d.0"))), " ", "  ", "\n")
	case 1:
		return "array([" + joinRows(rowsOf(g, pick(r, "0.", "nan", "None"), "%d."), "  [", ", ", "],\n") + "])"
	case 2:
		return joinRows(rowsOf(g, "0.000000e+00", "%d.000000e+00"), "", " ", "\n")
	default:
		head, rest, _ := strings.Cut(joinRows(withLabels(r, rowsOf(g, " ", "%d")), "| ", " | ", " |\n"), "\n")
		return head + "\n" + strings.Repeat("|---", g.Side()) + "|\n" + rest
	}
}

func asJSON(r *rand.Rand, g Grid) string {
	blank, digit := pick(r, "0", "null", `""`, `"."`), pick(r, "%d", "%d.0", `"%d"`)
	rows := "[" + strings.TrimSuffix(joinRows(rowsOf(g, blank, digit), "[", ",", "],"), ",") + "]"
	flat := "[" + strings.TrimSuffix(joinRows(rowsOf(g, blank, digit), "", ",", ","), ",") + "]"
	line := fmt.Sprintf("%q", appendLine(nil, Instance{Givens: g}, nil))
	value := fmt.Sprintf(pick(r, "%s", `{"id":7,"puzzle":%s}`, `{"games":[{"board":%s,"level":"easy"}]}`), pick(r, rows, flat, "["+line+"]"))
	text, _ := json.MarshalIndent(json.RawMessage(value), "", " ")
	return pick(r, value, string(text))
}

func TestSavedPuzzlesGiveTheCleanResult(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 3))
	refused, tries := 0, 0
	for range 40 {
		side := pick(r, 6, 9, 9, 9, 9, 12)
		in, err := generate(context.Background(), cluesat.Recipe{Width: side, Height: side, Rand: r})
		if err != nil {
			t.Fatal(err)
		}
		for range 25 {
			text := pick(r, asSheet, asSheet, asPrinted, asJSON)(r, in.Givens)
			got := readAll(text)
			if tries++; len(got) == 1 && strings.Contains(got[0], "could be the grid's edge or a margin") {
				refused++
			} else if !slices.Equal(got, []string{spell(in)}) {
				t.Errorf("%s\nis read as %q", text, got)
			}
		}
	}
	if refused*100 > tries {
		t.Errorf("%d of %d were turned away as ambiguous", refused, tries)
	}
}

func TestOtherProgramsForms(t *testing.T) {
	g := gridOf(puzzleLine)
	placed := "+4+6" + puzzleLine[2:]
	expectForms(t, gridOf("46"+puzzleLine[2:]), map[string]string{
		"HoDoKu":                   ":0000:1:" + placed + ":::182:",
		"HoDoKu with 100 in a row": ":0201:168:" + placed + "::112 132 632 662::",
	})
	expectForms(t, g, map[string]string{
		"dashes":          layOut(g, numbers("-"), " ", "", "\n"),
		"packed dashes":   layOut(g, numbers("-"), "", "", "\n"),
		"a line of marks": layOut(g, numbers("?"), "", "", ""),
		"one row of CSV":  strings.TrimSuffix(layOut(g, numbers(""), ",", "", ","), ","),
		"spaces for empty": strings.ReplaceAll(
			framed(".", " ", "| ", " | ", " |", "+-------+-------+-------+", "+-------+-------+-------+"), ".", " "),
		"link":         "https://example.org/play/?lang=en&s=" + puzzleLine,
		"link by path": "https://example.org/p/" + puzzleLine + "#top",
		"JSON lines":   `{"solution": "` + solutionLine + `", "puzzle": "` + puzzleLine + `"}`,
		"statistics":   spell(Instance{Givens: g}) + "\n\nThe solution to the puzzle is unique.\nTime: 1.5 milliseconds\nDifficulty: Easy\n1 puzzle generated in 0.1 seconds.",
		"XML header":   "<?xml version=\"1.0\"?>\n<opensudoku><name>“Mine” ≤ 3</name>\n<game data=\"" + puzzleLine + "\"/></opensudoku>",
	})
	large := patterned(16, true)
	expectForms(t, large, map[string]string{
		"0 to 15":      layOut(large, append([]string{"."}, numbers("0")...), " ", "", "\n"),
		"stars in hex": layOut(large, letters("*0123456789ABCDEF"), " ", "", "\n"),
		"hex in CSV":   layOut(large, append([]string{""}, letters("0123456789ABCDEF")...), ",", "", "\n"),
	})
}

func TestGivensThatCountUpAreNotLabels(t *testing.T) {
	for length := 4; length <= 9; length++ {
		for first := range 2 {
			g := make(Grid, classicCells)
			for row := range length {
				g[9*row] = uint8(first + row)
			}
			g[7] = 9
			rows := strings.SplitAfter(layOut(g, numbers("0"), " ", "", "\n"), "\n")
			expectForms(t, g, map[string]string{
				"packed":   layOut(g, numbers("0"), "", "", "\n"),
				"CSV":      layOut(g, numbers("0"), ",", "", "\n"),
				"in bands": strings.Join(slices.Concat(rows[:3], []string{"\n"}, rows[3:6], []string{"\n"}, rows[6:]), ""),
			})
		}
	}
}

func TestWhatIsNotAClassicGridIsRefused(t *testing.T) {
	regions := strings.Repeat("111222333", 3) + strings.Repeat("444555666", 3) + strings.Repeat("777888999", 3)
	rows := spell(Instance{Givens: gridOf(puzzleLine)}) + "\n"
	for text, want := range map[string]string{
		puzzleLine + " windmill variant": "variant",
		puzzleLine + " # samurai":        "variant",
		"Samurai sudoku\n" + rows:        "variant",
		"# samurai\n" + puzzleLine:       "variant",
		puzzleLine + " knights move":     "variant",
		rows + "samurai":                 "variant",
		rows + "\n" + layOut(gridOf(regions), numbers(""), "", "", "\n"): "variant",
		puzzleLine + "," + regions[1:]:                                   "variant",
		`{"variant": "new", "puzzle": "` + puzzleLine + `"}`:             "variant",
		"https://example.org/samurai?s=" + puzzleLine:                    "variant",
		`{"puzzle": "` + puzzleLine + `",`:                               "cannot be read",
		strings.Repeat("1.3...7..", 81):                                  "pencil marks",
		strings.Repeat("| 1 23 4 | 567 8 9 | 12 3 45 |\n", 9):            "pencil marks",
	} {
		if got := readAll(text); len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%s\nis read as %q, want a refusal with %q", text, got, want)
		}
	}
}

func TestOneNoteServesAFile(t *testing.T) {
	notes := 0
	text := strings.Repeat("Grid 01\n"+puzzleLine+" anon\n", 20)
	for record, err := range puzzlekit.Records(puzzlekit.NewScanner("in", strings.NewReader(text)), parse) {
		if err != nil {
			t.Fatal(err)
		}
		notes += len(record.Notes)
	}
	if notes != 2 {
		t.Errorf("there are %d notes, want one on titles and one on words", notes)
	}
}
