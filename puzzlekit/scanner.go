// Package puzzlekit holds what puzzle authors share. Its [Scanner] reads text as
// people save and type it, and places each error by file, line and column.
package puzzlekit

import (
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"
)

// A Scanner hands out the lines and fields of one input, which may hold many
// puzzles. A line that starts with # is the title of the next puzzle, and so
// ends the one before it.
type Scanner struct {
	// NoTitles makes # an ordinary character, as it is in answers.
	NoTitles bool

	// Slashed says that the line breaks were typed as slashes, on a command line.
	Slashed bool

	name    string
	lines   *lineReader
	count   int    // how many lines have been read
	ahead   []Span // read but not yet handed out; the first may be partly used
	last    *line  // the last that was handed out, wholly or in part
	failure error  // what stopped the reading
	puzzles int    // how many have been read
	noted   map[string]bool
	reading
}

// NewScanner reads r, which messages will call name.
func NewScanner(name string, r io.Reader) *Scanner {
	return &Scanner{name: name, lines: newLineReader(r), last: &line{file: name, number: 1}, noted: make(map[string]bool)}
}

// Name returns the name of the input.
func (s *Scanner) Name() string { return s.name }

// Ext returns the extension of the input's name in lower case, such as ".non".
// It looks past that of a compressed file.
func (s *Scanner) Ext() string {
	name := strings.ToLower(s.name)
	if outer := filepath.Ext(name); outer == ".gz" || outer == ".bz2" || outer == ".xz" {
		name = strings.TrimSuffix(name, outer)
	}
	return filepath.Ext(name)
}

// Err returns what stopped the reading, unless that was the end of the input, or
// else the fault of a line in this puzzle that is not text.
func (s *Scanner) Err() error { return cmp.Or(s.failure, s.damage) }

// PeekRaw returns the line that is n lines ahead, whatever it holds, without
// using it up. PeekRaw(0) is the next.
func (s *Scanner) PeekRaw(n int) (Span, bool) {
	for len(s.ahead) <= n {
		if !s.scan() {
			return Span{}, false
		}
		s.keep()
	}
	return s.ahead[n], true
}

// scan reads one more line, and keep adds it to those ahead.
func (s *Scanner) scan() bool {
	if s.failure != nil {
		return false
	}
	more := s.lines.Scan()
	err := s.lines.Err()
	if more && s.count == 0 {
		err = vetFirstLine(s.lines.Text())
		more = err == nil
	}
	if more {
		s.count++
	} else if err != nil {
		s.failure = &Error{File: s.name, Line: s.count + 1, Cause: err.Error()}
	}
	return more
}

func (s *Scanner) keep() {
	typed := s.lines.Text()
	l := &line{file: s.name, number: s.count, typed: typed, text: plain(typed)}
	s.ahead = append(s.ahead, Span{Text: l.text, line: l})
}

// NextRaw returns the next line, whatever it holds.
func (s *Scanner) NextRaw() (Span, bool) {
	next, ok := s.PeekRaw(0)
	if !ok {
		return next, false
	}
	s.handOut(next.line)
	if len(s.ahead) == 1 {
		s.ahead = s.ahead[:0] // keeps its memory
	} else {
		s.ahead = s.ahead[1:]
	}
	return next, true
}

func (s *Scanner) handOut(l *line) {
	if l != s.last && s.damage == nil {
		if at := strings.IndexByte(l.text, 0); at >= 0 {
			s.damage = Span{line: l, start: at}.Errorf("this is not plain text, since it has a zero byte")
		}
	}
	s.last = l
}

// Unread puts lines in front of the input: the end of the one that NextRaw has
// just returned, or those that [Span.Reworded] has made.
func (s *Scanner) Unread(lines ...Span) { s.ahead = slices.Insert(s.ahead, 0, lines...) }

// Peek returns what Next would, without using it up.
func (s *Scanner) Peek() (Span, bool) {
	for {
		next, ok := s.PeekRaw(0)
		switch {
		case !ok:
			return Span{}, false
		case s.isTitle(next):
			if s.isComment == nil || !s.isComment(titleText(next)) {
				return Span{}, false
			}
		default:
			next = next.Trim()
			if next.Text != "" {
				return next, true
			}
		}
		s.NextRaw()
	}
}

// Next returns this puzzle's next line that is not blank, trimmed, or what is
// left of a line after Field. It reports false at a title or the end.
func (s *Scanner) Next() (Span, bool) {
	next, ok := s.Peek()
	if !ok {
		s.endedAt, _ = s.PeekRaw(0)
		return next, false
	}
	s.watchGaps(next.line)
	s.NextRaw()
	return next, true
}

// Line is Next for a line that must be there, which an error will call what.
func (s *Scanner) Line(what string) (Span, error) {
	next, ok := s.Next()
	if !ok {
		return next, s.missing(what)
	}
	return next, nil
}

// Field returns this puzzle's next field, on this line or a later one.
func (s *Scanner) Field(what string) (Span, error) {
	next, ok := s.Peek()
	if !ok {
		return next, s.missing(what)
	}
	s.watchGaps(next.line)
	field, rest := next.CutField()
	s.handOut(next.line)
	s.ahead[0] = rest
	if rest.Text == "" {
		s.NextRaw()
	}
	return field, nil
}

// Int reads the next field as a whole number from least to most.
func (s *Scanner) Int(what string, least, most int) (int, error) {
	field, err := s.Field(what)
	if err != nil {
		return 0, err
	}
	return field.Int(what, least, most)
}

// End returns an error if this puzzle has more text, which would come after what.
func (s *Scanner) End(what string) error {
	if extra, ok := s.Peek(); ok {
		return extra.Errorf("unexpected %s after %s", extra.Quote(), what)
	}
	return nil
}

// Errorf returns an error at the end of the last line that was handed out.
func (s *Scanner) Errorf(format string, args ...any) error {
	return Span{line: s.last, start: len(s.last.text)}.Errorf(format, args...)
}

func (s *Scanner) missing(what string) error {
	return s.Errorf("the input ends here, but %s should follow", what)
}
