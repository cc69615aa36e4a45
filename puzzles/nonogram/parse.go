package nonogram

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/cluesat/cluesat/puzzlekit"
)

// parse reads one puzzle in any of the formats, which it tells apart by their first lines.
func parse(s *puzzlekit.Scanner) (Clues, error) {
	if startsNon(s) {
		return parseNon(s)
	}
	s.SkipTitle(func(l puzzlekit.Span) bool { return puzzlekit.StartsWithDigit(l) || isMarkup(l) || isNumberSign(l) })
	switch first, _ := s.Peek(); {
	case isMarkup(first):
		return parseXML(s)
	case isNumberSign(first):
		return parseTournament(s)
	default:
		return parsePlain(s)
	}
}

// parseClues reads a line of text for each row and each column.
func parseClues(rows, columns []puzzlekit.Span) (Clues, error) {
	lines := slices.Concat(rows, columns)
	all, typed := make([][]int, len(lines)), make([]string, len(lines))
	for i, l := range lines {
		var err error
		if all[i], err = parseRuns(l); err != nil {
			return Clues{}, err
		}
		typed[i] = l.Text
	}
	return Clues{all[:len(rows):len(rows)], all[len(rows):], typed}, nil
}

func parseRuns(l puzzlekit.Span) ([]int, error) {
	runs := make([]int, 0, min(len(l.Text)+1, MaxSide)/2)
	for field := range l.FieldsSeq() {
		length, err := field.Int("the length of a run", 0, maxRun)
		switch {
		case err != nil && hasColour(field):
			return nil, field.Errorf("%s is not a whole number; if it names a colour, %s", field.Quote(), onlyBlackAndWhite)
		case err != nil:
			return nil, err
		case length == 0 && field.Text != l.Text:
			return nil, field.Errorf("0 means a line with no run, so it must stand alone")
		case len(runs) == maxRuns:
			return nil, field.Errorf("this clue is over the limit of %d runs", maxRuns)
		case length > 0:
			runs = append(runs, length)
		}
	}
	return runs, nil
}

const onlyBlackAndWhite = "coloured nonograms are not supported, only black and white"

// hasColour reports whether a field is a number with a colour's letter after it, such as 3b.
func hasColour(field puzzlekit.Span) bool {
	suffix := strings.TrimLeft(field.Text, "0123456789")
	return suffix != field.Text && len(suffix) == 1 && unicode.IsLetter(rune(suffix[0]))
}

// isTitle reports whether a trimmed line heads the next puzzle.
func isTitle(l puzzlekit.Span) bool { return strings.HasPrefix(l.Text, "#") }

// peek returns the line that is n lines ahead, trimmed, whatever it holds.
func peek(s *puzzlekit.Scanner, n int) (puzzlekit.Span, bool) {
	l, ok := s.PeekRaw(n)
	return l.Trim(), ok
}

func validate(c Clues) error {
	if min(len(c.Rows), len(c.Columns)) < 1 || max(len(c.Rows), len(c.Columns)) > MaxSide {
		return fmt.Errorf("%d rows and %d columns: each must be from 1 to %d", len(c.Rows), len(c.Columns), MaxSide)
	}
	for _, l := range c.all() {
		if len(l.runs) > maxRuns || slices.ContainsFunc(l.runs, func(length int) bool { return length < 1 || length > maxRun }) {
			return fmt.Errorf("%s: a clue may have up to %d runs, each from 1 to %d long", l.name(), maxRuns, maxRun)
		}
	}
	return nil
}
