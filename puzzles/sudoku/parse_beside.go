package sudoku

import (
	"bytes"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/table"
)

const (
	longField  = shape.MaxSide + 1 // is too long for a row, and so may be a grid
	mostFields = 24                // beside a grid; more are the data of some variant

	passedOver = "passed over %s, and any other words beside a grid"
)

// isHarmless reports whether a field beside a grid is an id, a rating, a verdict
// or the name of one.
func isHarmless(field []byte) bool {
	field = bytes.TrimPrefix(field, []byte("ED="))
	if isHash(field) || !slices.ContainsFunc(field, func(c byte) bool { return c < '-' || c > '9' }) {
		return true
	}
	var lower [12]byte
	for i, c := range field[:min(len(field), len(lower))] {
		lower[i] = c | ('a' - 'A')
	}
	switch string(lower[:min(len(field), len(lower))]) {
	case "simple", "easy", "medium", "intermediate", "hard", "expert", "unique", "multiple", "solved", "none", "unknown",
		"id", "name", "title", "puzzle", "puzzles", "quizzes", "grid", "board", "data", "solution", "solutions",
		"clues", "difficulty", "level", "rating", "link":
		return true
	}
	return false
}

// isHash takes hexadecimal of at most the length of SHA-256, if it has a letter.
func isHash(field []byte) bool {
	letters := 0
	for _, c := range field {
		if 'a' <= c && c <= 'f' {
			letters++
		} else if c < '0' || c > '9' {
			return false
		}
	}
	return letters > 0 && len(field) <= 64
}

// isVariantField is namedVariant for what stands beside a grid, where a bare X says enough.
func isVariantField(text string) bool {
	return namedVariant(text) != "" || strings.EqualFold(puzzlekit.Span{Text: text}.Trim().Text, "x")
}

// vetBeside accounts for what a line holds besides the field with its grid.
func vetBeside(s *puzzlekit.Scanner, line, grid puzzlekit.Span, givens Grid) error {
	at := strings.Index(line.Text, grid.Text)
	for _, side := range []puzzlekit.Span{line.Slice(0, at), line.Slice(at+len(grid.Text), len(line.Text))} {
		before, comment, _ := strings.Cut(side.Text, "#")
		fields := table.Fields(side.Slice(0, len(before)))
		if isVariantField(before) || headsVariant(puzzlekit.Span{Text: comment}) || len(fields) > mostFields {
			return refuseVariant(side.Trim(), "this grid is")
		}
		for _, field := range fields {
			if err := vetField(s, field, givens); err != nil {
				return err
			}
		}
	}
	return nil
}

func vetField(s *puzzlekit.Scanner, field puzzlekit.Span, givens Grid) error {
	cells := table.Characters(field)
	switch {
	case len(cells) < longField || isHash([]byte(field.Text)):
		if !isHarmless([]byte(field.Text)) {
			s.NoteOncef(passedOver, field.Quote())
		}
	case isRegionMap(cells):
		return refuseVariant(field, "this grid is")
	case len(cells) == len(givens) && !isComplete(field):
		return field.Errorf("a second puzzle starts here; give each a line of its own")
	case !isSolution(cells, givens):
		s.NoteOncef("passed over %s, which is no solution of the grid beside it, and any others like it", field.Quote())
	}
	return nil
}

// isComplete reports whether a field has no mark for an empty cell. In a large grid 0 may be a digit.
func isComplete(field puzzlekit.Span) bool {
	side := Grid(field.Text).Side()
	return !strings.ContainsAny(field.Text, table.Marks) && (!strings.Contains(field.Text, "0") || side > 9 && strings.Count(field.Text, "0") == side)
}

func isSolution(cells []puzzlekit.Span, givens Grid) bool {
	if len(cells) != len(givens) {
		return false
	}
	solution, _, err := digitsOf(cells)
	return err == nil && check(Instance{Givens: givens}, solution.Givens) == nil
}
