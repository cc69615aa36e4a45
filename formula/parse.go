package formula

import (
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/sat"
	"github.com/cluesat/cluesat/sat/dimacs"
	"github.com/cluesat/cluesat/sat/opb"
	"github.com/cluesat/cluesat/sat/result"
)

func parseCNF(s *puzzlekit.Scanner) (*sat.Formula, error) {
	s.SkipTitle(func(line puzzlekit.Span) bool {
		first, _ := line.CutField()
		return strings.EqualFold(first.Text, "p") || strings.ContainsAny(first.Text[:1], "cC-0123456789")
	})
	in := newLines(s, ",;", isTitle)
	f, err := dimacs.Read(in)
	return f, in.place(err)
}

func parseOPB(s *puzzlekit.Scanner) (*sat.Formula, error) {
	s.SkipTitle(func(line puzzlekit.Span) bool { return strings.ContainsAny(line.Typed(), "*:;<=>≤≥") })
	in := newLines(s, "", isTitle)
	f, err := opb.Read(in)
	return f, in.place(err)
}

func isTitle(line string) bool { return strings.HasPrefix(line, "#") }

// parseAnswer reads one verdict and its model, and leaves the judging to Check.
func parseAnswer(s *puzzlekit.Scanner, f *sat.Formula) (sat.Model, error) {
	seen := make(map[string]string) // the last line of each kind
	in := newLines(s, "", func(line string) (isOther bool) {
		kind, rest, _ := strings.Cut(strings.TrimSpace(strings.ReplaceAll(line, "\t", " ")), " ")
		_, hasModel := seen["v"]
		startsNext := hasModel && seen["s"] != "" && (kind == "s" || kind == "o")
		if startsNext || len(kind) > 1 || !strings.Contains("csvo", kind) {
			return true
		}
		seen[kind] = strings.TrimSpace(rest)
		return false
	})
	answer, err := result.Read(in, &sat.Formula{Vars: f.Vars})
	if err != nil {
		return nil, in.place(err)
	}
	if _, hasModel := seen["v"]; !hasModel || answer.Status != sat.Satisfiable {
		return nil, s.Errorf("expected a model, or `s UNSATISFIABLE` with nothing else")
	}
	for _, value := range cost(f, answer.Model) {
		if claimed, ok := seen["o"]; ok && claimed != strconv.Itoa(value) {
			return nil, s.Errorf("the model costs %d, not %.30s", value, claimed)
		}
	}
	return answer.Model, nil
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
			if strings.ContainsAny(next.Text, l.separators) {
				next = next.Blanking(l.separators)
			}
			l.rest, l.inLine = next.Text, true
		}
		copied := copy(p[n:], l.rest)
		if n, l.rest = n+copied, l.rest[copied:]; n < len(p) {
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
