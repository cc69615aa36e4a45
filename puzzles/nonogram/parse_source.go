package nonogram

import (
	"fmt"
	"io"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

// maxDocument is the most bytes of XML or JSON for one puzzle, which is twice
// what the largest needs.
const maxDocument = 16 << 20

// A source hands a scanner's lines to a decoder as they were typed, and byte by
// byte, so that the decoder takes nothing past the end of its puzzle.
type source struct {
	s    *puzzlekit.Scanner
	line puzzlekit.Span
	used int // of the line
	read int // in all
}

// ReadByte implements [io.ByteReader]. A line break comes before each line.
func (src *source) ReadByte() (byte, error) {
	if src.used < len(src.line.Text) {
		src.read++
		if src.read > maxDocument {
			return 0, fmt.Errorf("this puzzle is over the limit of %d MB", maxDocument>>20)
		}
		src.used++
		return src.line.Text[src.used-1], nil
	}
	next, ok := src.s.NextRaw()
	if !ok {
		return 0, io.EOF
	}
	// Only titles go beyond ASCII, so their encoding does not matter.
	next.Text = strings.ToValidUTF8(next.Text, "?")
	// What an earlier puzzle left of a line is as typed already.
	if typed := strings.ToValidUTF8(next.Typed(), "?"); !strings.HasSuffix(typed, strings.TrimSpace(next.Text)) {
		next.Text = typed
	}
	src.line, src.used = next, 0
	return '\n', nil
}

// Read implements [io.Reader].
func (src *source) Read(p []byte) (n int, err error) {
	if len(p) > 0 {
		if p[0], err = src.ReadByte(); err == nil {
			n = 1
		}
	}
	return n, err
}

// rest returns what is left of the line.
func (src *source) rest() puzzlekit.Span { return src.line.Slice(src.used, len(src.line.Text)) }

// ahead skips white space, and returns the rest of the line that it ends on.
func (src *source) ahead() string {
	for {
		rest := strings.TrimLeft(src.rest().Text, " \t")
		src.used = len(src.line.Text) - len(rest)
		if rest != "" {
			return rest
		}
		if _, err := src.ReadByte(); err != nil {
			return ""
		}
	}
}

// close gives the rest of the line back, for the next puzzle.
func (src *source) close() {
	if rest := src.rest(); !isBlank(rest.Trim()) {
		src.s.Unread(rest)
	}
	src.s.Resume()
}
