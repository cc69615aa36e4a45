// Package puzzlekit holds what puzzle authors share. Its [Scanner] reads text as
// people save and type it, and places each error by file, line and column.
package puzzlekit

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxLine is the length of the longest line that a Scanner reads, in bytes.
const MaxLine = 64 << 20

// A Scanner hands out the lines and fields of one input, which may hold many
// puzzles. A line that starts with # is the title of the next puzzle, and so
// ends the one before it.
type Scanner struct {
	// NoTitles makes # an ordinary character, as it is in answers.
	NoTitles bool

	name    string
	lines   *bufio.Scanner
	ahead   []Span // read but not yet handed out; the first may be partly used
	last    *line  // the last that was handed out, wholly or in part
	count   int
	binary  bool // whether the last line that was read is not text
	title   string
	notes   []string
	resumed bool
	puzzles int // how many have been read
}

// Text returns r as UTF-8, going by its byte-order mark if it has one.
func Text(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// NewScanner reads r, which messages will call name.
func NewScanner(name string, r io.Reader) *Scanner {
	lines := bufio.NewScanner(Text(bufio.NewReaderSize(r, 64<<10)))
	lines.Buffer(nil, MaxLine)
	searched := 0 // a long line comes in many pieces, and each is searched only once
	lines.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		if outgrowsMemory(searched) {
			return 0, nil, errors.New("the line is too long for the memory limit")
		}
		advance, text, err := splitLines(data, searched, atEOF)
		if searched = 0; advance == 0 {
			searched = max(len(data)-1, 0)
		}
		return advance, text, err
	})
	return &Scanner{name: name, lines: lines, last: &line{file: name, number: 1}}
}

// outgrowsMemory reports whether a line of that length is more than a program with
// a memory limit can parse. Asking for the limit locks the heap, so short lines do not.
func outgrowsMemory(length int) bool {
	const short, copies = 1 << 20, 16
	return length > short && int64(length) > debug.SetMemoryLimit(-1)/copies
}

// splitLines ends a line at LF, CRLF or a lone CR, none of which lies before from.
func splitLines(data []byte, from int, atEOF bool) (int, []byte, error) {
	found := lineEnd(data[from:])
	switch end := from + found; {
	case found < 0 && atEOF:
		return bufio.ScanLines(data, atEOF)
	case found < 0:
		return 0, nil, nil
	case data[end] == '\n':
		return end + 1, data[:end], nil
	case end+1 == len(data) && !atEOF:
		return 0, nil, nil
	case end+1 < len(data) && data[end+1] == '\n':
		return end + 2, data[:end], nil
	default:
		return end + 1, data[:end], nil
	}
}

// lineEnd is bytes.IndexAny for CR and LF, and much faster on short lines.
func lineEnd(data []byte) int {
	const short = 256
	end := bytes.IndexByte(data[:min(len(data), short)], '\n')
	if end < 0 {
		return bytes.IndexAny(data, "\r\n")
	}
	if cr := bytes.IndexByte(data[:end], '\r'); cr >= 0 {
		return cr
	}
	return end
}

// Name returns the name of the input.
func (s *Scanner) Name() string { return s.name }

// Ext returns the extension of the input's name in lower case, such as ".non".
func (s *Scanner) Ext() string { return strings.ToLower(filepath.Ext(s.name)) }

// Err returns what stopped the reading, unless that was the end of the input.
func (s *Scanner) Err() error {
	if s.binary {
		return &Error{File: s.name, Line: s.count,
			Cause: "this is not plain text, since it has a zero byte; save it as UTF-8, or as UTF-16 with a byte-order mark"}
	}
	err := s.lines.Err()
	if err == nil {
		return nil
	}
	if errors.Is(err, bufio.ErrTooLong) {
		err = fmt.Errorf("the line is longer than the limit of %d MB", MaxLine>>20)
	}
	return &Error{File: s.name, Line: s.count + 1, Cause: err.Error()}
}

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
	if s.binary || s.lines.Err() != nil || !s.lines.Scan() {
		return false
	}
	s.count++
	return true
}

func (s *Scanner) keep() {
	typed := s.lines.Text()
	if s.binary = strings.Contains(typed, "\x00"); s.binary {
		return
	}
	l := &line{file: s.name, number: s.count, typed: typed, text: plain(typed)}
	s.ahead = append(s.ahead, Span{Text: l.text, line: l})
}

// NextRaw returns the next line, whatever it holds.
func (s *Scanner) NextRaw() (Span, bool) {
	next, ok := s.PeekRaw(0)
	if !ok {
		return next, false
	}
	if s.last = next.line; len(s.ahead) == 1 {
		s.ahead = s.ahead[:0] // keeps its memory
	} else {
		s.ahead = s.ahead[1:]
	}
	return next, true
}

// Unread puts back the end of the line that NextRaw has just returned.
func (s *Scanner) Unread(rest Span) { s.ahead = slices.Insert(s.ahead, 0, rest) }

// Peek returns what Next would, without using it up.
func (s *Scanner) Peek() (Span, bool) {
	for {
		next, ok := s.PeekRaw(0)
		if !ok || s.isTitle(next) {
			return Span{}, false
		}
		if next = next.Trim(); next.Text != "" {
			return next, true
		}
		s.NextRaw()
	}
}

// Next returns this puzzle's next line that is not blank, trimmed, or what is
// left of a line after Field. It reports false at a title or the end.
func (s *Scanner) Next() (Span, bool) {
	next, ok := s.Peek()
	if ok {
		s.NextRaw()
	}
	return next, ok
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
	field, rest := next.CutField()
	s.ahead[0], s.last = rest, next.line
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
