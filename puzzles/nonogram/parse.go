package nonogram

import (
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

// A section is the lines of an input that hold some clues, trimmed. A blank one
// may stand for a line with no run, or for nothing.
type section struct {
	lines  []puzzlekit.Span
	filled int // how many are not blank
}

// add appends a line. Far past the limits it only counts, since the section will be refused.
func (sec *section) add(l puzzlekit.Span) {
	const plenty = 4 * MaxSide
	l = l.Trim()
	if l.Text != "" {
		sec.filled++
	}
	if l.Text != "" && sec.filled <= plenty || len(sec.lines) < 2*plenty {
		sec.lines = append(sec.lines, l)
	}
}

// withoutBlanks returns the lines that hold something.
func (sec *section) withoutBlanks() []puzzlekit.Span {
	return slices.DeleteFunc(slices.Clone(sec.lines), isBlank)
}

// lastFilled returns how many lines there are up to the last that holds something.
func (sec *section) lastFilled() int {
	end := len(sec.lines)
	for end > 0 && isBlank(sec.lines[end-1]) {
		end--
	}
	return end
}

func isBlank(l puzzlekit.Span) bool { return l.Text == "" }

// take returns the section's want clues, which an error will call what and place
// at head. Blank lines count only if the clues would otherwise be too few.
func (sec *section) take(s *puzzlekit.Scanner, head puzzlekit.Span, want int, what string) ([]puzzlekit.Span, error) {
	switch {
	case sec.filled == want:
		return sec.withoutBlanks(), nil
	case sec.filled > want:
		return nil, sec.withoutBlanks()[want].Errorf("expected %d %s, but there are %d", want, what, sec.filled)
	case len(sec.lines) < want:
		return nil, head.Errorf("expected %d %s, but there are only %d", want, what, sec.filled)
	case sec.lastFilled() > want:
		return nil, head.Errorf("expected %d %s, but there are %d and too many blank lines to tell which are clues; write 0 for a line with no run",
			want, what, sec.filled)
	}
	noteBlank(s, sec.lines[:want])
	return sec.lines[:want], nil
}

func noteBlank(s *puzzlekit.Scanner, clues []puzzlekit.Span) {
	if i := slices.IndexFunc(clues, isBlank); i >= 0 && clues[i].Line() > 0 {
		s.Notef("took blank lines, from line %d on, for clues with no run", clues[i].Line())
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
