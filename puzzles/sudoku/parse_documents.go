package sudoku

import (
	"fmt"
	"io"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/tree"
)

const maxDocument = 16 << 20

// readJSON reads a value that fills its lines. What is not JSON may yet be a
// list in some program's language, so that is declined.
func readJSON(s *puzzlekit.Scanner) (Instance, bool, error) {
	first, _ := s.PeekRaw(0)
	start := strings.TrimSpace(first.Text)
	if !strings.HasPrefix(start, "[") && !strings.HasPrefix(start, "{") {
		return Instance{}, false, nil
	}
	ahead := &lookahead{s: s}
	root, size, err := tree.ReadJSON(ahead)
	if err == nil && strings.Trim(ahead.line[len(ahead.line)-(ahead.read+len(ahead.rest)-size):], " \t,;\n") != "" {
		return Instance{}, false, nil
	}
	grids := gridsIn(root)
	isObject := strings.Contains(ahead.start, `":`)
	if !isObject && (err != nil || len(grids.lines) == 0) {
		return Instance{}, false, nil //nolint:nilerr // a list that is not JSON is left to the other forms
	}
	if err != nil {
		ahead.lines = max(ahead.lines, 1)
		for next, more := s.PeekRaw(ahead.lines); more && !strings.HasPrefix(next.Text, "{"); next, more = s.PeekRaw(ahead.lines) {
			ahead.lines++
		}
	}
	for range ahead.lines {
		s.NextRaw()
	}
	return grids.read(s, first, "JSON", err)
}

// A lookahead reads lines as they were typed, one at a time, and uses none up.
type lookahead struct {
	s           *puzzlekit.Scanner
	line, rest  string // the latest, and what is left of it
	start       string // the first few
	lines, read int
}

func (l *lookahead) Read(p []byte) (int, error) {
	if l.rest == "" {
		next, ok := l.s.PeekRaw(l.lines)
		if !ok {
			return 0, io.EOF
		}
		l.line = next.Typed() + "\n"
		l.rest, l.lines = l.line, l.lines+1
		if l.read+len(l.line) > maxDocument {
			return 0, fmt.Errorf("it is larger than the limit of %d MB", maxDocument>>20)
		}
		if l.lines <= 3 {
			l.start += l.line
		}
	}
	n := copy(p, l.rest)
	l.rest, l.read = l.rest[n:], l.read+n
	return n, nil
}

// readXML reads the rest of the input as one document, such as OpenSudoku's.
func readXML(s *puzzlekit.Scanner) (Instance, bool, error) {
	first, _ := s.PeekRaw(0)
	if start := first.Trim().Text; !strings.HasPrefix(start, "<") || strings.HasPrefix(start, "<NA>") {
		return Instance{}, false, nil
	}
	document, err := s.Document(maxDocument)
	if err != nil {
		return Instance{}, true, err
	}
	root, err := tree.ReadXML(document)
	return gridsIn(root).read(s, first, "XML", err)
}

// readLink reads a line that is a link with a grid in it.
func readLink(s *puzzlekit.Scanner) (Instance, bool, error) {
	line, _ := s.PeekRaw(0)
	link := line.Trim().Text
	if !strings.HasPrefix(link, "http://") && !strings.HasPrefix(link, "https://") && !strings.HasPrefix(link, "www.") {
		return Instance{}, false, nil
	}
	root, err := tree.ReadLink(link)
	grids := gridsIn(root)
	if _, _, more := nextContent(s, 1); more && len(grids.lines) == 0 && len(link) < classicCells {
		return Instance{}, false, nil // it only says where the next grid is from
	}
	s.NextRaw()
	return grids.read(s, line, "link", err)
}

// read puts a document's grids back into the input as plain lines, and reads the first.
func (f *finds) read(s *puzzlekit.Scanner, at puzzlekit.Span, kind string, err error) (Instance, bool, error) {
	switch {
	case err != nil:
		return Instance{}, true, at.Errorf("this %s cannot be read: %v", kind, err)
	case f.transposable:
		return Instance{}, true, at.Errorf("this %s could list the grid by rows or by columns; save it as a list of rows", kind)
	case len(f.lines) == 0:
		return Instance{}, true, at.Errorf("this %s holds no grid in a form that is read", kind)
	case f.passedOver != "":
		s.NoteOncef(passedOver, puzzlekit.Span{Text: f.passedOver}.Quote())
	}
	var lines []puzzlekit.Span
	for i, text := range f.lines {
		if len(f.lines) > 1 {
			lines = append(lines, at.Reworded(fmt.Sprint("# puzzle ", i+1)))
		}
		lines = append(lines, at.Reworded(text))
	}
	if len(f.lines) > 1 {
		s.SetTitle("puzzle 1")
		lines = lines[1:]
	}
	s.Unread(lines...)
	if _, rules := splitLine(lines[0]); rules.Text != "" {
		if in, ok, err := readTyped(s); ok {
			return in, true, err
		}
	}
	in, err := readGridLine(s)
	return in, true, err
}
