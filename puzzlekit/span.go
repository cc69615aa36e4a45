package puzzlekit

import (
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Span is a line or a part of one, which knows where it came from. In its
// Text, what word processors put for spaces, dashes, quotes and signs is ASCII.
type Span struct {
	Text  string
	line  *line
	start int // of Text in the line
}

type line struct {
	file        string
	number      int
	typed, text string

	first       *line // of its puzzle, which shows the margin
	gapsAreRead bool
}

// Line returns the number of the span's line, from 1.
func (s Span) Line() int {
	if s.line == nil {
		return 0
	}
	return s.line.number
}

// Typed returns the span's whole line just as it was typed, less its margins.
func (s Span) Typed() string {
	if s.line == nil {
		return s.Text
	}
	return strings.TrimSpace(s.line.typed)
}

// Reworded returns a line that holds text, and that messages place where s is.
func (s Span) Reworded(text string) Span {
	l := &line{typed: text, text: plain(text)}
	if s.line != nil {
		l.file, l.number = s.line.file, s.line.number
	}
	return Span{Text: l.text, line: l}
}

// Slice returns the part of the span between two byte offsets.
func (s Span) Slice(from, to int) Span { return Span{s.Text[from:to], s.line, s.start + from} }

// separators stand between fields. Spreadsheets add the quotes.
const separators = " \t,;\""

// isSeparator is much faster than a search of separators.
func isSeparator(c byte) bool { return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '"' }

// Trim returns the span without the separators at either end.
func (s Span) Trim() Span {
	from, to := 0, len(s.Text)
	for from < to && isSeparator(s.Text[from]) {
		from++
	}
	for from < to && isSeparator(s.Text[to-1]) {
		to--
	}
	return s.Slice(from, to)
}

// CutField returns the first field and what follows it, trimmed.
func (s Span) CutField() (field, rest Span) {
	s = s.Trim()
	end := 0
	for end < len(s.Text) && !isSeparator(s.Text[end]) {
		end++
	}
	return s.Slice(0, end), s.Slice(end, len(s.Text)).Trim()
}

// FieldsSeq yields the parts between spaces, tabs, commas, semicolons and quotes.
func (s Span) FieldsSeq() iter.Seq[Span] {
	return func(yield func(Span) bool) {
		for field, rest := s.CutField(); field.Text != "" && yield(field); {
			field, rest = rest.CutField()
		}
	}
}

// Fields returns the first n of what FieldsSeq yields, which may be millions. To
// notice a field too many, ask for one more than is right.
func (s Span) Fields(n int) (fields []Span) {
	for field := range s.FieldsSeq() {
		if len(fields) >= n {
			break
		}
		fields = append(fields, field)
	}
	return fields
}

// Blanking returns the span with spaces for the given ASCII characters, so that
// they separate fields too.
func (s Span) Blanking(chars string) Span {
	for i := range len(chars) {
		s.Text = strings.ReplaceAll(s.Text, chars[i:i+1], " ")
	}
	return s
}

// SplitSize returns the span with a space for the x or * in a size such as 8x8.
func (s Span) SplitSize() Span {
	for i, r := range s.Text {
		if !strings.ContainsRune("xX*хХ", r) {
			continue
		}
		end := i + utf8.RuneLen(r)
		before, after := strings.TrimRight(s.Text[:i], " \t"), strings.TrimLeft(s.Text[end:], " \t")
		// In "30 30 x5" the x is a column, since it clings to one side only.
		even := (len(before) == i) == (len(after) == len(s.Text)-end)
		if even && before != "" && StartsWithDigit(Span{Text: before[len(before)-1:]}) && StartsWithDigit(Span{Text: after}) {
			s.Text = s.Text[:i] + strings.Repeat(" ", end-i) + s.Text[end:]
		}
		break
	}
	return s
}

// Int reads the span as a whole number from least to most, which an error will call what.
func (s Span) Int(what string, least, most int) (int, error) {
	n, err := strconv.Atoi(strings.TrimSuffix(s.Text, ".0")) // as pandas writes a column that has gaps
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return 0, s.Errorf("%s should be a whole number, not %s", what, s.Quote())
	case n < least:
		return 0, s.Errorf("%s is %s, but must be at least %d", what, clip(s.Text), least)
	case n > most || err != nil:
		return 0, s.Errorf("%s is %s, which is over the limit of %d", what, clip(s.Text), most)
	}
	return n, nil
}

// Quote returns the span in quotes for a message, cut short if it is long.
func (s Span) Quote() string { return strconv.Quote(clip(s.Text)) }

func clip(text string) string {
	if short := fmt.Sprintf("%.30s", text); len(short) < len(text) {
		return short + "..."
	}
	return text
}

// Errorf returns an [Error] that points at the start of the span.
func (s Span) Errorf(format string, args ...any) error {
	e := &Error{Cause: fmt.Sprintf(format, args...)}
	if l := s.line; l != nil {
		e.File, e.Line, e.Text = l.file, l.number, l.text
		e.Column = 1 + utf8.RuneCountInString(l.text[:min(s.start, len(l.text))])
	}
	return e
}
