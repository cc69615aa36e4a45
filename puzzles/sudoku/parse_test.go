package sudoku

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cluesat/cluesat/puzzlekit"
)

const (
	puzzleLine   = "000000907000420180000705026100904000050000040000507009920108000034059000507000000"
	solutionLine = "462831957795426183381795426173984265659312748248567319926178534834259671517643892"
)

func gridOf(line string) Grid {
	g := Grid(strings.ReplaceAll(line, ".", "0"))
	for i := range g {
		g[i] -= '0'
	}
	return g
}

// layOut writes a grid with a symbol for each digit, the first for an empty cell.
func layOut(g Grid, symbols []string, between, before, after string) string {
	var text strings.Builder
	for row := range slices.Chunk(g, g.Side()) {
		cells := make([]string, len(row))
		for i, digit := range row {
			cells[i] = symbols[digit]
		}
		text.WriteString(before + strings.Join(cells, between) + after)
	}
	return text.String()
}

func letters(alphabet string) []string { return strings.Split(alphabet, "") }

func numbers(blank string) []string {
	symbols := []string{blank}
	for n := 1; n <= 36; n++ {
		symbols = append(symbols, fmt.Sprint(n))
	}
	return symbols
}

// readAll describes each record of a text: its grid, or its error.
func readAll(text string) (records []string) {
	for record, err := range puzzlekit.Records(puzzlekit.NewScanner("in", strings.NewReader(text)), parse) {
		if err != nil {
			records = append(records, err.Error())
		} else {
			records = append(records, spell(record.Value))
		}
	}
	return records
}

// expectForms reads each text alone, and three times over as a batch.
func expectForms(t *testing.T, g Grid, forms map[string]string) {
	t.Helper()
	want := spell(Instance{Givens: g})
	for name, text := range forms {
		if got := readAll(text); !slices.Equal(got, []string{want}) {
			t.Errorf("%s:\n%s\nis read as %q", name, text, got)
		}
		if strings.Contains(name, "header") {
			continue
		}
		if got := readAll(strings.Repeat(text+"\n\n", 3)); !slices.Equal(got, []string{want, want, want}) {
			t.Errorf("%s, three times:\n%s\nis read as %q", name, text, got)
		}
	}
}

func TestOneLineForms(t *testing.T) {
	g, dotted := gridOf(puzzleLine), strings.ReplaceAll(puzzleLine, "0", ".")
	expectForms(t, g, map[string]string{
		"zeros":              puzzleLine,
		"dots":               dotted,
		"underscores":        strings.ReplaceAll(puzzleLine, "0", "_"),
		"stars":              strings.ReplaceAll(puzzleLine, "0", "*"),
		"x":                  strings.ReplaceAll(puzzleLine, "0", "x"),
		"X":                  strings.ReplaceAll(puzzleLine, "0", "X"),
		"ellipses":           strings.ReplaceAll(dotted, "...", "…"),
		"comment":            "# 1465 puzzles\n#" + solutionLine + "\n" + dotted + " # not " + puzzleLine,
		"rating":             dotted + "  ED=11.9/1.2/1.2",
		"count":              dotted + ":1:" + solutionLine,
		"hash":               "00015097c6c3 " + puzzleLine + "  7.2",
		"long hash":          strings.Repeat("0123456789abcdef", 4) + "\t" + puzzleLine,
		"groups":             layOut(g, numbers("."), "", "", " "),
		"slashes":            layOut(g, numbers("0"), "", "", "/"),
		"spaces":             layOut(g, numbers("0"), " ", "", " "),
		"commas":             layOut(g, numbers("0"), ",", "", ","),
		"nested list":        "[" + layOut(g, numbers("0"), ", ", "[", "], ") + "]",
		"numbered":           "Puzzle 7\n" + dotted,
		"header":             "quizzes,solutions\n" + puzzleLine + "," + solutionLine,
		"header with ids":    "id,puzzle,solution,clues,difficulty\n1," + dotted + "," + solutionLine + ",27,2.2",
		"header, reversed":   "solution;puzzle\r\n\"" + solutionLine + "\";\"" + puzzleLine + "\"\r\n",
		"header and a title": "\ufeffMy puzzles,\n,\nquizzes,solutions\n" + puzzleLine + "," + solutionLine + "\n,\n,\n",
	})
	expectForms(t, gridOf(solutionLine), map[string]string{"complete": solutionLine, "with its verdict": solutionLine + "\tunique"})
}

// framed draws a 9×9 grid with strokes between the boxes.
func framed(blank, between, left, bar, right, outer, inner string) string {
	lines := []string{outer}
	for r, row := range strings.Fields(layOut(gridOf(puzzleLine), numbers(blank), "", "", " ")) {
		if r == 3 || r == 6 {
			lines = append(lines, inner)
		}
		box := func(i int) string { return strings.Join(letters(row[3*i:3*i+3]), between) }
		lines = append(lines, left+box(0)+bar+box(1)+bar+box(2)+right)
	}
	return strings.Join(append(lines, outer), "\n")
}

func TestMatrixForms(t *testing.T) {
	g := gridOf(puzzleLine)
	packed, sparse := layOut(g, numbers("0"), "", "", "\n"), layOut(g, numbers(""), ",", "", "\n")
	expectForms(t, g, map[string]string{
		"packed":           packed,
		"spaced":           layOut(g, numbers("0"), "  ", " ", " \r\n"),
		"no-break spaces":  layOut(g, numbers("."), "\u00a0", "", "\n"),
		"tabs":             layOut(g, numbers("0"), "\t", "\t", "\t\n"),
		"x":                layOut(g, numbers("x"), "", "", "\n"),
		"stars":            layOut(g, numbers("*"), " ", "", "\n"),
		"double spaced":    layOut(g, numbers("0"), " ", "", "\n\n"),
		"a stray gap":      packed[:40] + "\n" + packed[40:],
		"commas":           ",,,,,,,,\n" + layOut(g, numbers("0"), ",", "", ",\n") + ",,,,,,,,\n",
		"quoted":           layOut(g, numbers("0"), `";"`, `"`, "\"\n"),
		"empty fields":     sparse,
		"empty tab fields": layOut(g, numbers(""), "\t", "", "\n"),
		"a whole sheet":    "Monday,,,,,,,,\n" + sparse + ",,,,,,,,\n,,,,,,,,\n",
		"nested list":      "[\n" + layOut(g, numbers("0"), ", ", "  [", "],\n") + "]",
		"assigned list":    "grid = [" + layOut(g, numbers("0"), ",", "[", "],\n") + "]",
		"Project Euler":    "Grid 01\n" + packed,
		"sdk":              "#AAnon\n#B03-08-2006\n[Puzzle]\n" + layOut(g, numbers("."), "", "", "\n"),
		"bands apart":      framed("0", " ", "", "   ", "", "", ""),
		"ss":               framed(".", "", "", "|", "", "", "-----------"),
		"ss with a border": framed(".", "", " |", "|", "|", " *-----------*", " |---+---+---|"),
		"qqwing":           framed(".", " ", " ", " | ", "", "", "-------|-------|-------"),
		"plus signs":       framed("_", " ", "| ", " | ", " |", "+-------+-------+-------+", "+-------+-------+-------+"),
		"all stars":        framed(".", " ", "* ", " * ", " *", strings.Repeat("*", 25), strings.Repeat("*", 25)),
		"box drawing":      framed("0", " ", "│ ", " │ ", " │", "┌───────┬───────┬───────┐", "├───────┼───────┼───────┤"),
	})
	clear(g[:9])
	clear(g[72:])
	expectForms(t, g, map[string]string{"empty rows of empty fields": layOut(g, numbers(""), ",", "", "\n")})
	expectForms(t, gridOf(solutionLine), map[string]string{"complete": layOut(gridOf(solutionLine), numbers(""), ",", "", ",\n")})
}

// patterned returns a valid grid with every third cell empty, or none.
func patterned(side int, holes bool) Grid {
	g := make(Grid, side*side)
	s := g.shape()
	for cell := range g {
		if row := cell / side; !holes || (cell+row/2)%3 != 0 {
			g[cell] = uint8((row%s.BoxHeight*s.BoxWidth+row/s.BoxHeight+cell)%side + 1)
		}
	}
	return g
}

func TestOtherSizes(t *testing.T) {
	for _, side := range []int{4, 6, 8, 12, 16, 25, 36} {
		g := patterned(side, true)
		expectForms(t, g, map[string]string{
			"numbers":      layOut(g, numbers("0"), " ", "", "\n"),
			"dots":         layOut(g, numbers(".."[:min(2, side/10+1)]), " ", "| ", " |\n"),
			"empty fields": layOut(g, numbers(""), ";", "", "\n"),
			"line":         string(appendLine(nil, Instance{Givens: g}, nil)),
		})
		empty := make(Grid, side*side)
		expectForms(t, empty, map[string]string{"empty": layOut(empty, numbers("0"), " ", "", "\n")})
	}
	for _, holes := range []bool{true, false} {
		g := patterned(16, holes)
		for _, alphabet := range []string{".123456789ABCDEFG", "0123456789abcdefg", ".ABCDEFGHIJKLMNOP", ".0123456789ABCDEF"} {
			expectForms(t, g, map[string]string{
				"packed":   layOut(g, letters(alphabet), "", "", "\n"),
				"titled":   "A large sudoku\n" + layOut(g, letters(alphabet), " ", "", "\n"),
				"one line": layOut(g, letters(alphabet), "", "", ""),
			})
		}
	}
	g := patterned(25, true)
	expectForms(t, g, map[string]string{"A to Y": layOut(g, letters(".ABCDEFGHIJKLMNOPQRSTUVWXY"), "", "", "\n")})
}

func TestBadInputIsNamedAndTheRestIsRead(t *testing.T) {
	matrix := layOut(gridOf(puzzleLine), numbers("0"), "", "", "\n")
	good := spell(Instance{Givens: gridOf(puzzleLine)})
	for _, c := range []struct{ around, bad, want string }{
		{puzzleLine, puzzleLine[1:], "in:3:1: this line has 80 cells"},
		{puzzleLine, puzzleLine + "1", "in:3:1: this line has 82 cells"},
		{puzzleLine, puzzleLine[:40] + "%" + puzzleLine[41:], `in:3:41: "%" is not a digit`},
		{puzzleLine, puzzleLine[:40] + "abc" + puzzleLine[43:], `in:3:41: "a" is not a digit`},
		{puzzleLine, "7," + puzzleLine[6:] + "," + solutionLine, "in:3:3: this line has 75 cells"},
		{puzzleLine, "9.07E+74,4.62832E+80", "in:3:1: a spreadsheet has rounded"},
		{puzzleLine, puzzleLine + " " + puzzleLine, "in:3:83: a second puzzle"},
		{puzzleLine, "12345", "in:3:1: this line has 5 cells"},
		{puzzleLine, "not a sudoku", "in:3:1: "},
		{puzzleLine, strings.Repeat("0", 49*49), "in:3:1: this grid is over the limit of 36×36"},
		{matrix, matrix[10:], "in:12:1: this grid has 8 rows of 9 cells"},
		{matrix, "123456789\n" + matrix, "in:12:1: this grid has 10 rows"},
		{matrix, matrix[1:], "in:12:1: row 1 has 8 cells, but should have 9"},
		{matrix, matrix[:45] + "0" + matrix[45:], "in:16:1: row 5 has 10 cells"},
		{matrix, "o" + matrix[1:], `in:12:1: "o" is not a digit`},
		{matrix, "10" + good[1:], `in:12:1: "10" is not a digit from 1 to 9`},
		{matrix, "1 2 3 5\n0 0 0 0\n0 0 0 0\n0 0 0 0", `in:12:7: "5" is not a digit from 1 to 4`},
		{matrix, strings.Repeat("0000000\n", 7), "not prime"},
		{matrix, strings.Repeat(strings.Repeat("0 ", 49)+"\n", 49), "from 4 to 36"},
		{matrix, strings.Replace(layOut(patterned(16, true), letters(".123456789ABCDEFG"), "", "", "\n"), "2", "H", 1), `"H" is not one of`},
	} {
		got := readAll(c.around + "\n\n" + c.bad + "\n\n" + c.around)
		if len(got) != 3 || got[0] != good || got[2] != good || !strings.Contains(got[1], c.want) {
			t.Errorf("%s\nis read as %q, want the error %q", c.bad, got, c.want)
		}
	}
}

// Losing or gaining one character anywhere must never give another puzzle.
func TestTyposAreNeverMisread(t *testing.T) {
	g := gridOf(puzzleLine)
	want := spell(Instance{Givens: g})
	for _, text := range []string{
		puzzleLine + "," + solutionLine, want, layOut(g, numbers("."), "", "", "\n"),
		framed(".", "", "", "|", "", "", "-----------"),
	} {
		for at := range text {
			for _, typo := range []string{text[:at] + text[at+1:], text[:at] + "5" + text[at:]} {
				for _, got := range readAll(typo) {
					if got != want && !strings.HasPrefix(got, "in:") {
						t.Errorf("%s\nis read as\n%s", typo, got)
					}
				}
			}
		}
	}
}

func TestMatricesWithNothingBetweenThem(t *testing.T) {
	for _, side := range []int{4, 9, 16} {
		want := spell(Instance{Givens: patterned(side, true)})
		if got := readAll(strings.Repeat(want+"\n", 40)); !slices.Equal(got, slices.Repeat([]string{want}, 40)) {
			t.Errorf("side %d: read %q", side, got)
		}
	}
}

func TestSkimmingDecodesEachByteInEachPlace(t *testing.T) {
	for at := range classicCells {
		for symbol := range 256 {
			text := []byte(solutionLine)
			text[at] = byte(symbol)
			var digits [classicCells]uint8
			isPuzzle, isGrid := decodeField(text, &digits)
			kind := symbolKinds[symbol]
			want := kind&isCell != 0 && symbol != '0' // a lone 0 may be a digit
			if isGrid != want || isPuzzle != (want && kind&isGiven == 0) || want && digits[at] != kind&15 {
				t.Fatalf("%q at %d: puzzle %t, grid %t, digit %d", text[at], at, isPuzzle, isGrid, digits[at])
			}
		}
	}
}
