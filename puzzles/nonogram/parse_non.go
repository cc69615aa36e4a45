package nonogram

import (
	"cmp"
	"html"
	"strconv"
	"strings"
	"unicode"

	"github.com/cluesat/cluesat/puzzlekit"
)

// Steve Simpson's .non format is lines that each start with a key. Those of the
// sizes and the clues matter, and the others are passed over.

// cutKey splits a line into its key, in lower case, and the rest. A line of numbers has no key.
func cutKey(l puzzlekit.Span) (key string, value puzzlekit.Span) {
	if isBlank(l) || puzzlekit.StartsWithDigit(l) {
		return "", l
	}
	field, value := l.CutField()
	return strings.ToLower(strings.TrimSuffix(field.Text, ":")), value
}

// startsNon reports whether the keys ahead give a size or open a list of clues,
// which tells them from a title above a puzzle in another format.
func startsNon(s *puzzlekit.Scanner) bool {
	const mostKeys = 100
	for n := range mostKeys {
		l, ok := peek(s, n)
		key, value := cutKey(l)
		switch {
		case !ok || isMarkup(l):
			return false
		case puzzlekit.StartsWithDigit(l):
			return n > 0 && s.Ext() == ".non"
		case key == "width" || key == "height":
			return puzzlekit.StartsWithDigit(value) || s.Ext() == ".non"
		case key == "rows" || key == "columns":
			return isBlank(value) || s.Ext() == ".non"
		}
	}
	return false
}

// A nonFile holds the lines of one puzzle that matter.
type nonFile struct {
	keys     map[string]puzzlekit.Span // the line of each size and of each list's heading
	sections map[string]*section
	colours  map[string]bool
	err      error // the first fault
}

func parseNon(s *puzzlekit.Scanner) (Clues, error) {
	head, _ := s.Peek()
	f := nonFile{keys: map[string]puzzlekit.Span{}, sections: map[string]*section{}, colours: map[string]bool{}}
	f.read(s)
	s.Resume()
	if f.err != nil {
		return Clues{}, f.err
	}
	rows, err := f.clues(s, head, "height", "rows")
	if err != nil {
		return Clues{}, err
	}
	columns, err := f.clues(s, head, "width", "columns")
	if err != nil {
		return Clues{}, err
	}
	return parseClues(rows, columns)
}

// read takes lines up to the end of the input or the start of the next puzzle.
func (f *nonFile) read(s *puzzlekit.Scanner) {
	open := new(section) // where lines of numbers go; outside a list they are part of a picture
	for l, ok := peek(s, 0); ok; l, ok = peek(s, 0) {
		key, value := cutKey(l)
		if complete := len(f.keys) == 4; complete && (isTitle(l) || f.canOpenPuzzle(key) && startsNon(s)) {
			return
		}
		s.NextRaw()
		switch {
		case f.colours[key]:
			f.fail(l.Errorf("this clue has a colour; %s", onlyBlackAndWhite))
		case isTitle(l): // a comment
		case key == "":
			open.add(l)
		case key == "width", key == "height", key == "rows", key == "columns":
			if earlier, repeated := f.keys[key]; repeated {
				f.fail(l.Errorf("%s was already given on line %d", key, earlier.Line()))
			}
			open = new(section)
			f.keys[key], f.sections[key] = l, open
		case key == "color", key == "colour":
			name, _ := value.CutField()
			f.colours[strings.ToLower(name.Text)] = !isBlank(name)
			open = new(section)
		case key == "title":
			s.SetTitle(html.UnescapeString(value.Text))
			open = new(section)
		case len(key) > 1 && strings.IndexFunc(key, unicode.IsLetter) == 0:
			open = new(section)
		default: // a mistyped clue
			open.add(l)
		}
	}
}

// canOpenPuzzle reports whether a key is one that comes before the clues.
func (f *nonFile) canOpenPuzzle(key string) bool {
	return key != "" && key != "goal" && key != "saved" && !f.colours[key]
}

func (f *nonFile) fail(err error) { f.err = cmp.Or(f.err, err) }

// clues returns the lines of one list, whose length is the value of another key.
func (f *nonFile) clues(s *puzzlekit.Scanner, head puzzlekit.Span, sizeKey, listKey string) ([]puzzlekit.Span, error) {
	for _, key := range []string{sizeKey, listKey} {
		if _, given := f.keys[key]; !given {
			return nil, head.Errorf("this puzzle has no %q line", key)
		}
	}
	heading := f.keys[listKey]
	if _, extra := cutKey(heading); !isBlank(extra) {
		return nil, extra.Errorf("unexpected %s: the clues start on the line after %q", extra.Quote(), listKey)
	}
	_, value := cutKey(f.keys[sizeKey])
	size, err := value.Int("the "+sizeKey, 1, MaxSide)
	if err != nil {
		return nil, err
	}
	return f.sections[listKey].take(s, heading, size, "clues under "+strconv.Quote(listKey))
}
