package formula

import (
	"errors"
	"io"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/dimacs"
	"github.com/cluesat/cluesat/sat/opb"
)

func parseCNF(s *puzzlekit.Scanner) (*sat.Formula, error) {
	s.SkipTitle(startsDIMACS)
	in := newLines(s, ",;", (&boundary{isHeader: isDIMACSHeader}).endsAt)
	f, err := dimacs.Read(in)
	return f, in.place(err)
}

func startsDIMACS(line puzzlekit.Span) bool {
	first, _ := line.CutField()
	return strings.EqualFold(first.Text, "p") || strings.ContainsAny(first.Text[:1], "cC-0123456789")
}

func parseOPB(s *puzzlekit.Scanner) (*sat.Formula, error) {
	s.SkipTitle(func(line puzzlekit.Span) bool { return strings.ContainsAny(line.Typed(), "*:;<=>≤≥") })
	end := boundary{isHeader: isOPBHeader}
	in := newLines(s, "", end.endsAt)
	f, err := opb.Read(in)
	return f, end.vet(s, "*", in.place(err))
}

// lines reads from a scanner, which has made the text plain, up to the first line
// that belongs to something else.
type lines struct {
	s          *puzzlekit.Scanner
	separators string // that are read as spaces
	ends       func(line string) bool
	before     int    // how many lines came before the first
	rest       string // of the line in hand
	inLine     bool
}

func newLines(s *puzzlekit.Scanner, separators string, ends func(string) bool) *lines {
	first, _ := s.PeekRaw(0)
	return &lines{s: s, separators: separators, ends: ends, before: max(first.Line()-1, 0)}
}

func (l *lines) Read(p []byte) (n int, err error) {
	for n < len(p) {
		if !l.inLine {
			next, ok := l.s.PeekRaw(0)
			if !ok || l.ends(next.Text) {
				return n, io.EOF
			}
			l.s.NextRaw()
			l.rest, l.inLine = next.Blanking(l.separators).Text, true
		}
		copied := copy(p[n:], l.rest)
		n, l.rest = n+copied, l.rest[copied:]
		if n < len(p) {
			p[n], l.inLine = '\n', false
			n++
		}
	}
	return n, nil
}

// place gives a reader's error its file, and its line in that.
func (l *lines) place(err error) error {
	if syntax, ok := errors.AsType[*sat.SyntaxError](err); ok {
		return &puzzlekit.Error{File: l.s.Name(), Line: l.before + syntax.Line, Cause: syntax.Cause}
	}
	return err
}
