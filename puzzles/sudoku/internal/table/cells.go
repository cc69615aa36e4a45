package table

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

const (
	// Marks stand for an empty cell, as may a 0.
	Marks = "._*xX-?·•□"

	// Framing stands between cells.
	Framing = " \t,;\"'|!:+/[](){}"

	maxCells = shape.MaxSide * shape.MaxSide
)

// IsMark reports whether a cell's text, which may be nothing, says that it is
// empty and could not be a digit.
func IsMark(text string) bool {
	if len(text) == 1 {
		return strings.IndexByte(Marks, text[0]) >= 0
	}
	return strings.Trim(text, Marks) == "" || isNull(text)
}

// IsBlank is IsMark, or a 0.
func IsBlank(text string) bool { return IsMark(text) || strings.Trim(text, "0") == "" }

// isNull knows what programs print for a missing value.
func isNull(text string) bool {
	switch strings.ToLower(text) {
	case "na", "nan", "<na>", "n/a", "null", "none", "nil", "-1":
		return true
	}
	return false
}

// Whole returns a cell without the fraction that a program gave it, as in 5.0 or 5.00e+00.
func Whole(cell puzzlekit.Span) puzzlekit.Span {
	if len(cell.Text) < 2 {
		return cell
	}
	point := strings.IndexAny(cell.Text, ".,")
	if point < 1 || point > 2 || strings.Trim(cell.Text[:point], "0123456789") != "" {
		return cell
	}
	if fraction := strings.TrimSuffix(cell.Text[point+1:], "e+00"); strings.Trim(fraction, "0") != "" {
		return cell
	}
	return cell.Slice(0, point)
}

// IsCell reports whether text is no more than one cell could hold.
func IsCell(text string) bool {
	return utf8.RuneCountInString(Whole(puzzlekit.Span{Text: text}).Text) <= 2 || isNull(text) || isLabel(text)
}

// isLabel knows the names that rows and columns are given, such as row1 or V12.
func isLabel(text string) bool {
	name := strings.TrimRight(text, "0123456789")
	return 0 < len(name) && len(name) < len(text) && slices.Contains([]string{"r", "row", "c", "v"}, strings.ToLower(name))
}

// HasProse reports whether text has a word that is no part of a table.
func HasProse(text string) bool {
	const shortestWord = 3
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if !isNull(word) && !strings.EqualFold(word, "row") && utf8.RuneCountInString(strings.Trim(word, "xX")) >= shortestWord {
			return true
		}
	}
	return false
}

// OpensList reports whether a line of a program starts a nested list, as in "grid = [[0, 5".
func OpensList(line puzzlekit.Span) bool {
	at := strings.IndexAny(line.Text, "[{")
	return at >= 0 && !HasProse(line.Text[at:]) && (at == 0 || strings.ContainsAny(line.Text[:at], "=("))
}

func isBoxDrawing(r rune) bool { return '─' <= r && r <= '╿' }

func isSymbol(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// IsRule reports whether a line could be one of a frame's horizontal strokes.
func IsRule(line puzzlekit.Span) bool {
	return !strings.ContainsFunc(line.Text, isSymbol) && strings.ContainsAny(line.Text, "-=─━═")
}

// Fields returns the parts of a line between separators and strokes of a frame.
func Fields(line puzzlekit.Span) (fields []puzzlekit.Span) {
	if OpensList(line) {
		line = line.Slice(strings.LastIndexAny(line.Text, "=(")+1, len(line.Text))
	}
	fields = make([]puzzlekit.Span, 0, min(len(line.Text)/2+1, maxCells))
	start := 0
	for i, r := range line.Text + " " {
		isExponent := r == '+' && i > 1 && line.Text[i-2:i] == "0e"
		if r == ' ' || !unicode.IsDigit(r) && strings.ContainsRune(Framing, r) && !isExponent || isBoxDrawing(r) {
			if i > start && !strings.EqualFold(line.Text[start:i], "row") {
				fields = append(fields, line.Slice(start, i))
			}
			start = i + utf8.RuneLen(r)
		}
		if len(fields) > maxCells {
			break
		}
	}
	return fields
}

// Characters splits fields into a cell for each character.
func Characters(fields ...puzzlekit.Span) []puzzlekit.Span {
	size := 0
	for _, field := range fields {
		size += len(field.Text)
	}
	cells := make([]puzzlekit.Span, 0, min(size, maxCells+1))
	for _, field := range fields {
		for at := 0; at < len(field.Text) && len(cells) <= maxCells; {
			_, size := utf8.DecodeRuneInString(field.Text[at:])
			cells = append(cells, field.Slice(at, at+size))
			at += size
		}
	}
	return cells
}

// Cells takes each field for a cell if all could be, and otherwise each character.
// Pairs of characters are cells only in a row that is too long for a 9×9 grid.
func Cells(fields []puzzlekit.Span) []puzzlekit.Span {
	isSeveral := func(field puzzlekit.Span) bool {
		return !IsCell(field.Text) || len(fields) < 9 && len(Whole(field).Text) == 2 && !isNull(field.Text) && !isLabel(field.Text)
	}
	if len(fields) < shape.MinSide || slices.ContainsFunc(fields, isSeveral) {
		return Characters(fields...)
	}
	return fields
}
