package puzzlekit

import (
	"fmt"
	"iter"
	"strings"
	"unicode"
)

// A Record is one puzzle of an input.
type Record[T any] struct {
	Value T
	Name  string   // its title, or else its file and line
	Notes []string // what its reader should be told
	Last  bool     // whether the input ends with it
}

// Records calls parse for each puzzle in s. After an error it goes on from the
// next title, or from where parse called [Scanner.Resume].
func Records[T any](s *Scanner, parse func(*Scanner) (T, error)) iter.Seq2[Record[T], error] {
	return func(yield func(Record[T], error) bool) {
		more := s.begin()
		if !more && s.Err() == nil {
			yield(Record[T]{Last: true}, &Error{File: s.name, Line: 1, Cause: "the input is empty"})
		}
		for more {
			first := s.ahead[0]
			value, err := parse(s)
			if s.puzzles++; s.Err() != nil {
				break
			}
			record := Record[T]{Value: value, Name: s.title, Notes: s.notes}
			if record.Name == "" {
				record.Name = fmt.Sprintf("%s:%d", s.name, first.Line())
			}
			if next, ok := s.PeekRaw(0); ok && next == first {
				s.NextRaw() // a parser that read nothing would see this line for ever
			}
			for err != nil && !s.resumed {
				_, inPuzzle := s.Next()
				s.resumed = !inPuzzle
			}
			more = s.begin()
			if record.Last = !more && s.Err() == nil; !yield(record, err) {
				return
			}
		}
		if err := s.Err(); err != nil {
			yield(Record[T]{Last: true}, err)
		}
	}
}

// begin moves past blank lines and titles, and reports whether a puzzle follows.
func (s *Scanner) begin() bool {
	s.title, s.notes, s.resumed = "", nil, false
	for {
		next, ok := s.PeekRaw(0)
		switch {
		case !ok:
			return false
		case s.isTitle(next):
			s.SetTitle(strings.TrimLeft(next.Trim().Text, "#"))
		case strings.TrimSpace(next.Text) != "":
			return true
		}
		s.NextRaw()
	}
}

func (s *Scanner) isTitle(l Span) bool {
	return !s.NoTitles && l.start == 0 && strings.HasPrefix(strings.TrimLeft(l.Text, " \t\""), "#")
}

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
	s.Next()
	s.SetTitle(first.Text)
	s.Notef("took line %d, %s, for a title", first.Line(), first.Quote())
}

func hasWord(text string) bool {
	const shortestWord = 3
	run := 0
	for _, r := range text {
		if run++; !unicode.IsLetter(r) {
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

// Notef records something about this puzzle that its reader should be told.
func (s *Scanner) Notef(format string, args ...any) {
	s.notes = append(s.notes, s.name+": "+fmt.Sprintf(format, args...))
}

// AtFirstPuzzle reports whether the puzzle being read is the input's first.
func (s *Scanner) AtFirstPuzzle() bool { return s.puzzles == 0 }

// Resume says that the scanner stands at the start of the next puzzle, even if
// this one turns out to be bad.
func (s *Scanner) Resume() { s.resumed = true }
