package puzzlekit

import (
	"strings"
	"unicode"
)

// isTitle reports whether a line starts with #, and so is a title or a comment.
func (s *Scanner) isTitle(l Span) bool {
	return !s.NoTitles && l.start == 0 && strings.HasPrefix(l.Trim().Text, "#")
}

// titleText returns what follows the # of a title.
func titleText(l Span) Span {
	l = l.Trim()
	return l.Slice(len(l.Text)-len(strings.TrimLeft(l.Text, "#")), len(l.Text)).Trim()
}

// Titles returns the text of the # lines that stand before this puzzle.
func (s *Scanner) Titles() []Span { return s.titles }

// SetTitle names the puzzle being read.
func (s *Scanner) SetTitle(title string) {
	s.title = strings.Join(strings.FieldsFunc(title, func(r rune) bool { return r == ' ' || !unicode.IsGraphic(r) }), " ")
}

// SkipTitle takes the next line for a title without a #, and notes that, if it
// holds a word, isData turns it down, and more follows. So a mistyped first
// line stays an error.
func (s *Scanner) SkipTitle(isData func(Span) bool) {
	first, ok := s.Peek()
	if !ok || !hasWord(first.Text) || isData(first) {
		return
	}
	for n := 1; ; n++ {
		next, ok := s.PeekRaw(n)
		if !ok || s.isTitle(next) {
			return
		}
		if next.Trim().Text != "" {
			break
		}
	}
	s.NextRaw()
	s.SetTitle(first.Text)
	s.NoteOncef("took line %d, %s, for a title", first.Line(), first.Quote())
}

// SkipComments makes a # line within this puzzle a comment, and not the next
// one's title, if isData accepts what follows the #.
func (s *Scanner) SkipComments(isData func(Span) bool) { s.isComment = isData }

// OpenEnded says that this puzzle could have gone on from where the scanner stands.
// A # line there then starts another only if it cannot be a comment.
func (s *Scanner) OpenEnded() {
	if next, ok := s.PeekRaw(0); ok && s.isTitle(next) {
		s.endedAt, s.openEnded = next, true
	}
}

// vetEnd takes the # line at which a puzzle of no stated length ended. That may
// as well be a comment in its midst, unless it is a title like the puzzle's own.
func (s *Scanner) vetEnd(title Span) error {
	var cause string
	switch {
	case len(s.titles) == 0:
		cause = "give the first puzzle a # title too"
	case hasWord(s.title) && !strings.ContainsFunc(title.Text, unicode.IsLetter):
		cause = "put a word in it"
	default:
		return nil
	}
	if !s.skipTitles() {
		return nil
	}
	s.SkipInput()
	return title.Errorf("this line could be a comment, or start another puzzle; remove it, or %s", cause)
}

// skipTitles moves past blank lines and titles, and reports whether a puzzle follows.
func (s *Scanner) skipTitles() bool {
	const mostKept = 100
	for {
		next, ok := s.PeekRaw(0)
		switch {
		case !ok:
			return false
		case s.isTitle(next):
			text := titleText(next)
			s.titles = append(s.titles[:min(len(s.titles), mostKept)], text)
			s.SetTitle(text.Text)
		case strings.TrimSpace(next.Text) == "":
		case s.puzzles == 0 || !s.skipSpareRows():
			return true
		default:
			continue
		}
		s.NextRaw()
	}
}

// skipSpareRows moves past a spreadsheet's empty rows, if no more of a puzzle follows them.
func (s *Scanner) skipSpareRows() bool {
	spare := 0
	for line, ok := s.PeekRaw(0); ok && !s.isTitle(line); line, ok = s.PeekRaw(spare) {
		if line.Trim().Text != "" {
			return false
		}
		spare++
	}
	for range spare {
		s.NextRaw()
	}
	return true
}

func hasWord(text string) bool {
	const shortestWord = 3
	run := 0
	for _, r := range text {
		run++
		if !unicode.IsLetter(r) {
			run = 0
		}
		if run == shortestWord {
			return true
		}
	}
	return false
}

// StartsWithDigit suits SkipTitle for a puzzle whose input opens with a number.
func StartsWithDigit(l Span) bool {
	return l.Text != "" && '0' <= l.Text[0] && l.Text[0] <= '9'
}
