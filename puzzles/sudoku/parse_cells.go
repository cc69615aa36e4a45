package sudoku

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/table"
)

// readCells turns the cells of a whole grid into digits, and says how if that is not plain.
func readCells(s *puzzlekit.Scanner, cells []puzzlekit.Span) (Instance, error) {
	in, symbols, err := digitsOf(cells)
	if err != nil {
		return in, err
	}
	side, givens := len(symbols), len(cells)-strings.Count(string(in.Givens), "\x00")
	if side > 10 && slices.Max(in.Givens) <= 9 && givens > 3*side {
		return in, cells[0].Errorf("this could be a %d×%[1]d grid with no digit over 9, or a 9×9 with something around it", side)
	}
	if symbols[0] != "1" {
		s.NoteOncef("read "+symbols[0]+" to "+symbols[side-1]+" as 1 to %d", side)
	}
	return in, nil
}

// digitsOf also returns the symbols that it took for 1, 2 and so on.
func digitsOf(cells []puzzlekit.Span) (in Instance, symbols []string, err error) {
	in.Givens = make(Grid, len(cells))
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = strings.ToUpper(table.Whole(cell).Text)
		if len(texts[i]) == 2 && len(cells) > classicCells {
			texts[i] = strings.TrimPrefix(texts[i], "0")
		}
	}
	symbols = symbolsOf(texts, in.Givens.Side())
	for i, text := range texts {
		switch digit := 1 + slices.Index(symbols, text); {
		case digit > 0:
			in.Givens[i] = uint8(digit)
		case table.IsBlank(text):
			if len(cells[i].Text) == 1 {
				in.blank = cmp.Or(in.blank, cells[i].Text[0])
			}
		case symbols[len(symbols)-1] >= "A":
			return in, nil, cells[i].Errorf("%s is not one of %s or a mark for an empty cell", cells[i].Quote(), strings.Join(symbols, ""))
		default:
			return in, nil, cells[i].Errorf("%s is not a digit from 1 to %d or a mark for an empty cell (0 or .)", cells[i].Quote(), len(symbols))
		}
	}
	return in, symbols, nil
}

// symbolsOf goes by the symbols that a grid uses: numbers, letters or both, from 1 or from 0.
func symbolsOf(texts []string, side int) []string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	var hasLetters, hasDigits, hasNumbers, hasMarks bool
	zeros := 0
	for _, text := range texts {
		switch {
		case text == "0":
			zeros++
		case table.IsMark(text):
			hasMarks = true
		case len(text) > 1:
			hasNumbers = true
		case text >= "A":
			hasLetters = true
		default:
			hasDigits = true
		}
	}
	base := 10
	switch {
	case side <= 9 || hasNumbers || !hasLetters:
	case !hasDigits && side <= len(letters):
		return strings.Split(letters[:side], "")
	case side < 36:
		base = 36
	}
	symbols := make([]string, side+1)
	for n := range symbols {
		symbols[n] = strings.ToUpper(strconv.FormatInt(int64(n), base))
	}
	// A 0 is a digit if something else marks the empty cells, or there are none.
	zeroIsDigit := 0 < zeros && zeros <= side && (hasMarks || base == 36 && zeros == side)
	if zeroIsDigit && !slices.Contains(texts, symbols[side]) {
		return symbols[:side]
	}
	return symbols[1:]
}
