package nonogram

import (
	"slices"

	"github.com/cluesat/cluesat/puzzlekit"
)

// A section is the lines of an input that hold some clues, trimmed. A blank one
// may stand for a line with no run, or for nothing.
type section struct {
	lines  []puzzlekit.Span
	filled int // how many are not blank
}

// add appends a line. Far past the limits it only counts, since the section will be refused.
func (sec *section) add(l puzzlekit.Span) {
	const plenty = 4 * maxSide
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
