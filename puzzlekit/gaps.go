package puzzlekit

import "strings"

// delimiters stand between the fields of a spreadsheet's row, which may be empty.
const delimiters = ",;\t"

// Gap returns how many empty fields of a spreadsheet's row come right before
// this field. The margin of the puzzle's first line does not count.
//
// A parser asks where the place of a field matters. If it never asks about a
// line that has a gap, the scanner notes that the gap was passed over.
func (s Span) Gap() int {
	if s.line == nil {
		return 0
	}
	s.line.gapsAreRead = true
	return s.gap()
}

func (s Span) gap() int {
	before := s.line.text[:s.start]
	filled := len(strings.TrimRight(before, separators))
	if filled > 0 {
		return max(countDelimiters(before[filled:])-1, 0)
	}
	if first := s.line.first; first != nil {
		isIndent := !strings.ContainsAny(before, ",;") && !strings.Contains(first.text, "\t")
		if !isIndent {
			return max(countDelimiters(before)-countDelimiters(margin(first.text)), 0)
		}
	}
	return 0
}

// countDelimiters takes a tab after a comma for a space.
func countDelimiters(text string) int {
	if n := strings.Count(text, ",") + strings.Count(text, ";"); n > 0 {
		return n
	}
	return strings.Count(text, "\t")
}

func margin(text string) string { return text[:len(text)-len(strings.TrimLeft(text, separators))] }

// watchGaps takes a line that is being handed out with its separators trimmed.
// The line before it has had its chance to be asked about its gaps.
func (s *Scanner) watchGaps(l *line) {
	if l == s.watched {
		return
	}
	s.noteGaps()
	if s.first == nil {
		s.first = l
	}
	s.watched, l.first = l, s.first
}

func (s *Scanner) noteGaps() {
	l := s.watched
	if l == nil || l.gapsAreRead || s.noted[gapNote] || !strings.ContainsAny(l.text, delimiters) {
		return
	}
	for field := range (Span{Text: l.text, line: l}).FieldsSeq() {
		if field.gap() > 0 {
			s.NoteOncef(gapNote, l.number, field.Quote())
			return
		}
	}
}

const gapNote = "passed over an empty field on line %d, before %s"
