package sudoku

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cluesat/cluesat/puzzlekit"
)

const (
	blankMarks = ".0_*xX"
	delimiters = ",;\t" // between these, nothing at all is an empty cell
	framing    = " \t,;\"'|!:+/[](){}"
)

// isBlank reports whether a cell's text, which may be nothing, marks it as empty.
func isBlank(text string) bool { return strings.Trim(text, blankMarks) == "" }

func isBoxDrawing(r rune) bool { return '─' <= r && r <= '╿' }

// isRule reports whether a line is one of a frame's horizontal strokes.
func isRule(line puzzlekit.Span) bool {
	return strings.ContainsAny(line.Text, "-=─━═") &&
		!strings.ContainsFunc(line.Text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

// fields returns the parts of a line between separators and strokes of a frame.
func fields(line puzzlekit.Span, starsAreFrame bool) (parts []puzzlekit.Span) {
	if opensList(line) {
		line = line.Slice(strings.Index(line.Text, "["), len(line.Text))
	}
	parts = make([]puzzlekit.Span, 0, min(len(line.Text)/2+1, maxCells))
	start := 0
	for i, r := range line.Text + " " {
		if r == ' ' || !unicode.IsDigit(r) && strings.ContainsRune(framing, r) || isBoxDrawing(r) || starsAreFrame && r == '*' {
			if i > start {
				parts = append(parts, line.Slice(start, i))
			}
			start = i + utf8.RuneLen(r)
		}
		if len(parts) > maxCells {
			break
		}
	}
	return parts
}

// characters splits fields into a cell for each character.
func characters(fields []puzzlekit.Span) []puzzlekit.Span {
	cells := make([]puzzlekit.Span, 0, 9)
	for _, field := range fields {
		for at := 0; at < len(field.Text) && len(cells) <= maxCells; {
			_, size := utf8.DecodeRuneInString(field.Text[at:])
			cells = append(cells, field.Slice(at, at+size))
			at += size
		}
	}
	return cells
}

// cellsOf takes ten or more short fields for the numbers of a large grid, and
// otherwise each character for a cell.
func cellsOf(fields []puzzlekit.Span) []puzzlekit.Span {
	longest := 0
	for _, field := range fields {
		longest = max(longest, len(field.Text))
	}
	if longest == 1 || len(fields) > 9 && longest == 2 {
		return fields
	}
	return characters(fields)
}

// delimited returns the cells of a row from a spreadsheet, the empty ones too.
func delimited(line puzzlekit.Span) (cells []puzzlekit.Span) {
	for len(cells) <= maxCells {
		end := strings.IndexAny(line.Text, delimiters)
		if end < 0 {
			break
		}
		cells = append(cells, line.Slice(0, end).Trim())
		line = line.Slice(end+1, len(line.Text))
	}
	return append(cells, line.Trim())
}

// readCells turns the cells of a whole grid into digits.
func readCells(s *puzzlekit.Scanner, cells []puzzlekit.Span) (Instance, error) {
	in := Instance{Givens: make(Grid, len(cells))}
	side := in.Givens.Side()
	alphabet := alphabetOf(cells, side)
	if alphabet != "" && alphabet[0] != '1' {
		s.Notef("read %c to %c as 1 to %d", alphabet[0], alphabet[side-1], side)
	}
	for i, cell := range cells {
		digit, err := strconv.Atoi(cell.Text)
		if alphabet != "" && len(cell.Text) == 1 {
			digit, err = 1+strings.Index(alphabet, strings.ToUpper(cell.Text)), nil
		}
		switch {
		case err == nil && 1 <= digit && digit <= side && (side > 9 || len(cell.Text) == 1):
			in.Givens[i] = uint8(digit)
		case isBlank(cell.Text):
			in.blank = cmp.Or(in.blank, (cell.Text + ".")[0])
		case alphabet != "":
			return in, cell.Errorf("%s is not one of %s or a mark for an empty cell", cell.Quote(), alphabet)
		default:
			return in, cell.Errorf("%s is not a digit from 1 to %d or a mark for an empty cell (0 or .)", cell.Quote(), side)
		}
	}
	return in, nil
}

// alphabetOf returns the symbols for 1, 2 and so on in a large grid that has a
// character to a cell, or "" if the cells are numbers.
func alphabetOf(cells []puzzlekit.Span, side int) string {
	const digitsAndLetters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	isNumber := func(cell puzzlekit.Span) bool { return len(cell.Text) > 1 && !isBlank(cell.Text) }
	if side <= 9 || side >= len(digitsAndLetters) || slices.ContainsFunc(cells, isNumber) {
		return ""
	}
	var symbols strings.Builder
	for _, cell := range cells {
		symbols.WriteString(cmp.Or(strings.ToUpper(cell.Text), "."))
	}
	used := symbols.String()
	has := func(chars string) bool { return strings.ContainsAny(used, chars) }
	// A 0 is a digit if something else marks the empty cells, or there are none.
	zeroIsDigit := has("0") && (has("._*X") || strings.Count(used, "0") == side && !has(digitsAndLetters[side:side+1]))
	switch {
	case !has("123456789") && has(digitsAndLetters[10:33]) && side <= 26:
		return digitsAndLetters[10:][:side]
	case zeroIsDigit:
		return digitsAndLetters[:side]
	default:
		return digitsAndLetters[1:][:side]
	}
}
