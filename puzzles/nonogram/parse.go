package nonogram

import (
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/link"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

// parse reads one puzzle in any of the formats, which it tells apart by their
// first lines. Each accounts for all of a puzzle's text, or says what it does not.
func parse(s *puzzlekit.Scanner) (Clues, error) {
	switch first, _ := s.Peek(); {
	case isMarkup(first) || isJSON(first) || link.Is(first.Text):
	case startsOlsak(s):
		return parseOlsak(s)
	case startsNon(s):
		return parseNon(s)
	default:
		s.SkipTitle(func(l puzzlekit.Span) bool { return puzzlekit.StartsWithDigit(l) || isNumberSign(l) })
	}
	switch first, _ := s.Peek(); {
	case isMarkup(first):
		return parseXML(s)
	case isJSON(first):
		return parseJSON(s)
	case link.Is(first.Text):
		return parseLink(s)
	case isNumberSign(first):
		return parseTournament(s)
	default:
		return parsePlain(s)
	}
}

// parseClues reads a line of text for each row and each column.
func parseClues(rows, columns []puzzlekit.Span, colours *legend) (Clues, error) {
	lines := slices.Concat(rows, columns)
	all, typed := make([]line.Clue, len(lines)), make([]string, len(lines))
	for i, l := range lines {
		var err error
		if all[i], err = parseRuns(l, colours); err != nil {
			return Clues{}, err
		}
		typed[i] = l.Text
	}
	if err := colours.vetUndeclared(all[:len(rows)], all[len(rows):]); err != nil {
		return Clues{}, err
	}
	c := colours.clues(all[:len(rows)], all[len(rows):])
	c.typed = typed
	if err := validateColours(c); err != nil {
		return Clues{}, lines[0].Errorf("%v", err)
	}
	return c, nil
}

// parseRuns reads a clue. A run's colour follows its length, as in 3r, or is
// declared and comes before it, as in "red 3".
func parseRuns(l puzzlekit.Span, colours *legend) (line.Clue, error) {
	room := min(len(l.Text)+1, maxSide) / 2
	runs := line.Clue{Lengths: make([]int, 0, room), Colours: make([]uint8, 0, room)}
	for field, rest := l.CutField(); !isBlank(field); field, rest = rest.CutField() {
		number, name := cutColour(field, colours)
		if !puzzlekit.StartsWithDigit(field) && colours.has(field.Text) && !isBlank(rest) {
			name = field
			number, rest = rest.CutField()
		}
		length, err := number.Int("the length of a run", 0, maxRun)
		switch {
		case err != nil:
			return runs, err
		case length == 0 && field.Text != l.Text:
			return runs, field.Errorf("0 means a line with no run, so it must stand alone")
		case len(runs.Lengths) == maxRuns:
			return runs, field.Errorf("this clue is over the limit of %d runs", maxRuns)
		case length > 0:
			colour, err := colours.use(name)
			if err != nil {
				return runs, name.Errorf("%v", err)
			}
			runs.Lengths, runs.Colours = append(runs.Lengths, length), append(runs.Colours, colour)
		}
	}
	return runs, nil
}

// cutColour splits a run into its length and the name of its colour, which is
// declared, or one letter, or empty.
func cutColour(field puzzlekit.Span, colours *legend) (number, name puzzlekit.Span) {
	digits, end := 0, len(field.Text)
	for digits < end && '0' <= field.Text[digits] && field.Text[digits] <= '9' {
		digits++
	}
	switch suffix := field.Text[digits:]; {
	case suffix == "" || digits == 0:
	case suffix == ".0": // as pandas saves a column with empty fields
		return field.Slice(0, digits), field.Slice(end, end)
	case colours.has(suffix) || len(suffix) == 1 && strings.Contains(letters, suffix):
		return field.Slice(0, digits), field.Slice(digits, end)
	}
	return field, field.Slice(end, end)
}

// isTitle reports whether a trimmed line heads the next puzzle.
func isTitle(l puzzlekit.Span) bool { return strings.HasPrefix(l.Text, "#") }

func isBlank(l puzzlekit.Span) bool { return l.Text == "" }

// peek returns the line that is n lines ahead, trimmed, whatever it holds.
func peek(s *puzzlekit.Scanner, n int) (puzzlekit.Span, bool) {
	l, ok := s.PeekRaw(n)
	return l.Trim(), ok
}

// isCaption reports whether a key or an element says something about a puzzle
// that cannot bear on its solution.
func isCaption(name string) bool {
	const captions = " title name id authorid author by copyright license licence catalogue source description note date difficulty rating seed link url "
	return strings.Contains(captions, " "+name+" ")
}
