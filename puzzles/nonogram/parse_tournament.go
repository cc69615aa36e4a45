package nonogram

import (
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

// isNumberSign reports whether a line, such as $12, heads a puzzle of a tournament file.
func isNumberSign(l puzzlekit.Span) bool { return strings.HasPrefix(l.Text, "$") }

// parseTournament reads the format of the TAAI and Computer Olympiad contests: a
// square puzzle with no size, the columns first, and a blank line for no run.
func parseTournament(s *puzzlekit.Scanner) (Clues, error) {
	head, _ := s.Next()
	s.SetTitle(head.Text)
	var sec section
	for l, ok := peek(s, 0); ok && !isNumberSign(l) && !isTitle(l); l, ok = peek(s, 0) {
		sec.add(l)
		s.NextRaw()
	}
	s.Resume()
	end := sec.lastFilled()
	if end > 2*maxSide {
		return Clues{}, head.Errorf("this puzzle is over the limit of %d cells a side", maxSide)
	}

	// Blank lines at the end may be rows or just space, and an editor may have
	// dropped one. In the right reading the rows and the columns have equal totals.
	var readings [][]puzzlekit.Span
	for size := min(len(sec.lines), 2*maxSide) &^ 1; size >= max(end, 2); size -= 2 {
		readings = append(readings, sec.lines[:size])
	}
	literal := len(readings)
	readings = append(readings, sec.withoutBlanks(), append(sec.lines[:end:end], puzzlekit.Span{}))
	var unbalanced *Clues
	for i, lines := range readings {
		if len(lines) == 0 || len(lines)%2 != 0 || sec.filled == 0 && i >= literal {
			continue
		}
		c, err := parseClues(lines[len(lines)/2:], lines[:len(lines)/2], newLegend("0", "black"))
		if err != nil || c.balanced() {
			noteBlank(s, lines)
			return c, err
		}
		if i < literal {
			unbalanced = &c
		}
	}
	if unbalanced == nil {
		return Clues{}, head.Errorf("expected as many rows as columns, but there are %d clues in all", end)
	}
	return *unbalanced, nil
}
