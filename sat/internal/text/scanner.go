// Package text reads and writes the lines, words and numbers that formulas and
// solvers' answers are made of.
package text

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/cluesat/cluesat/internal/longline"
	"github.com/cluesat/cluesat/sat"
)

const bufferSize = 32 << 10

// A Scanner splits its input into lines of any length, and those into words.
type Scanner struct {
	// Rest is what is left of the current line, until the next is read.
	Rest []byte

	// Line is the number of the current line, from 1.
	Line int

	in   *bufio.Reader
	long []byte // holds a line that in's buffer cannot
	err  error
}

// NewScanner returns a scanner that stands before the first line of r.
func NewScanner(r io.Reader) *Scanner {
	return &Scanner{in: bufio.NewReaderSize(r, bufferSize)}
}

// Next moves to the first word of the next line that has one. It returns false
// at the end of the input, or if reading failed.
func (s *Scanner) Next() bool {
	for s.err == nil {
		s.readLine()
		if s.More() && s.Err() == nil {
			return true
		}
	}
	return false
}

func (s *Scanner) readLine() {
	s.Rest, s.err = s.in.ReadSlice('\n')
	for s.long = s.long[:0]; errors.Is(s.err, bufio.ErrBufferFull); {
		if len(s.long) > longline.Max() {
			s.Rest, s.err = nil, longline.Error(s.Line+1)
			return
		}
		if cap(s.long)-len(s.long) < 2*bufferSize { // doubling leaves far less garbage than append does
			s.long = append(make([]byte, 0, min(2*len(s.long), longline.Max())+2*bufferSize), s.long...)
		}
		s.long = append(s.long, s.Rest...)
		s.Rest, s.err = s.in.ReadSlice('\n')
	}
	if len(s.long) > 0 {
		s.long = append(s.long, s.Rest...)
		s.Rest = s.long
	}
	if len(s.Rest) > 0 {
		s.Line++
	}
}

// Err returns the reader's error, unless that was the end of the input.
func (s *Scanner) Err() error {
	if errors.Is(s.err, io.EOF) {
		return nil
	}
	return s.err
}

func isSpace(c byte) bool { return c == ' ' || '\t' <= c && c <= '\r' }

// More skips spaces, and reports whether the line goes on.
func (s *Scanner) More() bool {
	for i, c := range s.Rest {
		if !isSpace(c) {
			s.Rest = s.Rest[i:]
			return true
		}
	}
	s.Rest = nil
	return false
}

// Word returns the line's next word, which is empty at the line's end.
func (s *Scanner) Word() []byte {
	s.More()
	end := 0
	for end < len(s.Rest) && !isSpace(s.Rest[end]) {
		end++
	}
	word := s.Rest[:end]
	s.Rest = s.Rest[end:]
	return word
}

// Accept passes over the given words, in either case, if they all come next.
func (s *Scanner) Accept(words ...string) bool {
	start := s.Rest
	for _, word := range words {
		if !bytes.EqualFold(s.Word(), []byte(word)) {
			s.Rest = start
			return false
		}
	}
	return true
}

// Skip passes over prefix, in either case, if it comes next, even as the start
// of a longer word.
func (s *Scanner) Skip(prefix string) bool {
	if !s.More() || len(s.Rest) < len(prefix) || !bytes.EqualFold(s.Rest[:len(prefix)], []byte(prefix)) {
		return false
	}
	s.Rest = s.Rest[len(prefix):]
	return true
}

// Int reads the next word as a number from least to most. Errors call it what.
func (s *Scanner) Int(what string, least, most int) (int, error) {
	word := s.Word()
	switch n, ok := Atoi(word); {
	case len(word) == 0:
		return 0, s.Errorf("%s is missing", what)
	case !ok:
		return 0, s.Errorf("expected %s, found %s", what, Quote(word))
	case n < least || n > most:
		return 0, s.Errorf("%s must be from %d to %d, not %.30s", what, least, most, word)
	default:
		return n, nil
	}
}

// Errorf returns an error about the current line.
func (s *Scanner) Errorf(format string, args ...any) error {
	return &sat.SyntaxError{Line: max(s.Line, 1), Cause: fmt.Sprintf(format, args...)}
}

// Huge is larger than any number that a formula may hold.
const Huge = sat.MaxWeight + 1

// Atoi reads a decimal integer. One that is too large comes out as ±[Huge].
func Atoi(word []byte) (n int, ok bool) {
	sign := 1
	if len(word) > 0 && (word[0] == '-' || word[0] == '+') {
		if word[0] == '-' {
			sign = -1
		}
		word = word[1:]
	}
	var size uint64
	for _, c := range word {
		if c-'0' > 9 {
			return 0, false
		}
		size = min(10*size+uint64(c-'0'), Huge)
	}
	return sign * int(size), len(word) > 0
}

// Quote returns the start of word, fit for a message.
func Quote(word []byte) string {
	return fmt.Sprintf("%.30q", word[:min(len(word), 30*utf8.UTFMax)]) // fmt would copy all of it
}
