package sudoku

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/table"
)

// variantStems start the words that tell of rules beyond the classic ones. They are
// sorted, and none starts another.
var variantStems = []string{
	"antik", "argyle", "arrow", "asterisk", "cage", "centerdot", "centredot", "consecutive", "diagonal", "disjoint",
	"evenodd", "girandola", "greaterthan", "hyper", "irregular", "jigsaw", "killer", "knight", "kropki", "negative",
	"nonconsecutive", "nonomino", "oddeven", "palindrom", "region", "renban", "samurai", "sandwich", "squiggl",
	"sudokux", "thermo", "variant", "whisper", "windoku", "xsudoku",
}

// namedVariant returns the word in text that names a variant or a cell, or "".
func namedVariant(text string) (name string) {
	previous := ""
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		switch {
		case strings.HasPrefix(word, "symmetr") || word == "classic":
			return ""
		case name != "":
		case word == "xv" || namesCell(word) || startsWithStem(word, 0):
			name = word
		case previous != "" && startsWithStem(previous+word, len(previous)) && (word == "x" || word[0] != 'x'):
			name = previous + word
		}
		previous = word
	}
	return name
}

// startsWithStem reports whether a word starts with one of variantStems that is longer than some length.
func startsWithStem(word string, longerThan int) bool {
	at, found := slices.BinarySearch(variantStems, word)
	if !found {
		at--
	}
	return at >= 0 && len(variantStems[at]) > longerThan && strings.HasPrefix(word, variantStems[at])
}

// namesCell reports whether a word starts as r1c2 does.
func namesCell(word string) bool {
	if word[0] != 'r' {
		return false
	}
	row, column, ok := strings.Cut(word[1:], "c")
	return ok && row != "" && strings.Trim(row, "0123456789") == "" && puzzlekit.StartsWithDigit(puzzlekit.Span{Text: column})
}

// headsVariant leaves out a long comment, which may mention anything.
func headsVariant(heading puzzlekit.Span) bool {
	const mostWords = 8
	return len(heading.Fields(mostWords+1)) <= mostWords && namedVariant(heading.Text) != ""
}

// isRegionMap reports whether cells come in runs of one symbol, as no grid's digits do.
func isRegionMap(cells []puzzlekit.Span) bool {
	repeats := 0
	for i := 1; i < len(cells); i++ {
		if cells[i].Text == cells[i-1].Text && !table.IsBlank(cells[i].Text) {
			repeats++
		}
	}
	return 4*repeats > len(cells)
}

func refuseVariant(sign puzzlekit.Span, grids string) error {
	return sign.Errorf("%s tells of a variant, in a form that is not read, so %s not solved; if it is a classic sudoku, take that out",
		sign.Quote(), grids)
}

// vetSurroundings takes a grid that was read with err, and refuses it if the
// lines before or after it show that it is not a classic sudoku.
func vetSurroundings(s *puzzlekit.Scanner, headings []puzzlekit.Span, err error) error {
	if at := slices.IndexFunc(headings, headsVariant); at >= 0 {
		s.SkipPuzzle()
		return refuseVariant(headings[at], "the grids from here to the next # line are")
	}
	skipRemarks(s)
	sign, ok := peekLine(s, 0)
	if !ok || !isRules(s, sign) {
		return err
	}
	for line, more := sign, true; more && line.Trim().Text != "" && !isOpenGrid(line); line, more = peekLine(s, 0) {
		s.NextRaw()
	}
	skipRemarks(s)
	return refuseVariant(sign.Trim(), "the grid before it is")
}

// isRules reports whether the next line, which follows a grid, adds rules to it
// and does not start another puzzle.
func isRules(s *puzzlekit.Scanner, line puzzlekit.Span) bool {
	if isOpenGrid(line) {
		return false
	}
	if namedVariant(line.Text) == "" {
		return startsRegionMap(s, 0)
	}
	next, ahead, more := nextContent(s, 1)
	headsGrid := more && !table.HasProse(next.Text) && namedVariant(next.Text) == "" && !startsRegionMap(s, ahead)
	return !headsGrid || !headsVariant(line) || strings.ContainsAny(line.Text, "=+")
}

// startsRegionMap looks at the first few cells from the line that is n ahead.
func startsRegionMap(s *puzzlekit.Scanner, n int) bool {
	const enough = 27
	var cells []puzzlekit.Span
	for line, ahead, more := nextContent(s, n); more && len(cells) < enough; line, ahead, more = nextContent(s, ahead+1) {
		row := table.Cells(table.Fields(line))
		if len(row) < 4 || slices.ContainsFunc(row, func(cell puzzlekit.Span) bool { return table.IsMark(cell.Text) }) {
			break
		}
		cells = append(cells, row...)
		if !isRegionMap(cells) && len(cells) > len(row) {
			break
		}
	}
	return len(cells) >= 16 && isRegionMap(cells)
}
