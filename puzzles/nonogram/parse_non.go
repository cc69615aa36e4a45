package nonogram

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"github.com/cluesat/cluesat/puzzlekit"
)

// Steve Simpson's .non format is lines that each start with a key, in any order.
// A .nonpack has a line of equals signs between its puzzles.

// mostKeys is how many lines ahead the reader looks for a size or a list.
const mostKeys = 100

// cutKey splits a line into its key, in lower case, and the rest. Only a word is a key.
func cutKey(l puzzlekit.Span) (key string, value puzzlekit.Span) {
	field, value := l.CutField()
	if len(field.Text) < 2 || strings.IndexFunc(field.Text, unicode.IsLetter) != 0 {
		return "", l
	}
	return strings.ToLower(strings.TrimSuffix(field.Text, ":")), value
}

func isPackDivider(l puzzlekit.Span) bool {
	return strings.HasPrefix(l.Text, "====") && strings.Trim(l.Text, "=") == ""
}

// sizeKey returns the key of the size that a key gives or depends on, if any.
func sizeKey(key string) string {
	switch key {
	case "width", "columns":
		return "width"
	case "height", "rows":
		return "height"
	}
	return ""
}

// startsNon reports whether the keys ahead give a size or open a list of clues,
// which tells them from a title above a puzzle in another format.
func startsNon(s *puzzlekit.Scanner) bool {
	named := s.Ext() == ".non" || s.Ext() == ".nonpack"
	for n := range mostKeys {
		l, ok := peek(s, n)
		switch key, value := cutKey(l); {
		case !ok || isMarkup(l):
			return false
		case puzzlekit.StartsWithDigit(l):
			return n > 0 && named
		case sizeKey(key) != "":
			return named || isBlank(value) || puzzlekit.StartsWithDigit(value)
		}
	}
	return false
}

// A nonFile holds the lines of one puzzle.
type nonFile struct {
	sizes    map[string]puzzlekit.Span // by sizeKey
	lists    map[string]*nonList       // likewise
	colours  *legend
	goal     strings.Builder
	goalLine puzzlekit.Span
	err      error // the first fault
}

type nonList struct {
	heading puzzlekit.Span
	section
}

func parseNon(s *puzzlekit.Scanner) (Clues, error) {
	head, _ := s.Peek()
	f := nonFile{sizes: map[string]puzzlekit.Span{}, lists: map[string]*nonList{}, colours: newLegend("0", "black")}
	f.read(s)
	s.Resume()
	if f.err != nil {
		return Clues{}, f.err
	}
	if len(f.lists) == 0 && f.goal.Len() > 0 {
		return f.ofGoal(head)
	}
	rows, err := f.clues(s, head, "rows")
	if err != nil {
		return Clues{}, err
	}
	columns, err := f.clues(s, head, "columns")
	if err != nil {
		return Clues{}, err
	}
	c, err := parseClues(rows, columns, f.colours)
	if err == nil && f.goal.Len() > 0 {
		ofGoal, _ := f.ofGoal(head)
		noteStrayGoal(s, c, ofGoal)
	}
	return c, err
}

// read takes lines up to the end of the input or the start of the next puzzle.
func (f *nonFile) read(s *puzzlekit.Scanner) {
	take := f.refuse // the lines with no key
	for l, ok := peek(s, 0); ok; l, ok = peek(s, 0) {
		key, value := cutKey(l)
		if first, _ := l.CutField(); key != "" && f.colours.has(first.Text) {
			key = ""
		}
		if (key != "" || isTitle(l)) && f.isComplete() && startsAnother(s) {
			return
		}
		s.NextRaw()
		switch {
		case isPackDivider(l) && len(f.sizes)+len(f.lists) > 0:
			return
		case isPackDivider(l), isTitle(l):
		case key == "":
			take(l)
		default:
			take = f.readKey(s, l, key, value)
		}
	}
}

func (f *nonFile) isComplete() bool {
	rows, columns := f.lists["height"], f.lists["width"]
	return len(f.sizes) == 2 && rows != nil && columns != nil && min(rows.filled, columns.filled) > 0
}

// startsAnother reports whether the line ahead belongs to a further puzzle, and
// is not one more about the last.
func startsAnother(s *puzzlekit.Scanner) bool {
	first, _ := peek(s, 0)
	firstKey, _ := cutKey(first)
	for n := range mostKeys {
		l, ok := peek(s, n)
		switch key, _ := cutKey(l); {
		case !ok || isPackDivider(l) || key == "goal" || key == "saved" || n > 0 && key == "title" && key == firstKey:
			return false
		case sizeKey(key) != "":
			return true
		case key == "" && !isBlank(l) && !isTitle(l):
			return isTitle(first)
		}
	}
	return false
}

func (f *nonFile) fail(err error) { f.err = cmp.Or(f.err, err) }

func (f *nonFile) refuse(l puzzlekit.Span) {
	if !isBlank(l) {
		f.fail(l.Errorf(`unexpected %s: clues go right under "rows" or "columns"`, l.Quote()))
	}
}

// size returns the width or the height.
func (f *nonFile) size(head puzzlekit.Span, key string) (int, error) {
	value, given := f.sizes[key]
	if !given {
		return 0, head.Errorf("this puzzle has no %q line", key)
	}
	return value.Int("the "+key, 1, maxSide)
}

// clues returns the lines of the rows or of the columns.
func (f *nonFile) clues(s *puzzlekit.Scanner, head puzzlekit.Span, key string) ([]puzzlekit.Span, error) {
	size, err := f.size(head, sizeKey(key))
	if err != nil {
		return nil, err
	}
	list := f.lists[sizeKey(key)]
	if list == nil {
		return nil, head.Errorf("this puzzle has no %q line", key)
	}
	return list.take(s, list.heading, size, "clues under "+strconv.Quote(key))
}

func (f *nonFile) ofGoal(head puzzlekit.Span) (Clues, error) {
	width, widthErr := f.size(head, "width")
	height, heightErr := f.size(head, "height")
	if err := cmp.Or(widthErr, heightErr); err != nil {
		return Clues{}, err
	}
	cells := []rune(f.goal.String())
	if len(cells) != width*height {
		return Clues{}, f.goalLine.Errorf("the goal has %d cells, not %d rows of %d", len(cells), height, width)
	}
	c, err := f.colours.goal(width, cells)
	if err != nil {
		return Clues{}, f.goalLine.Errorf("%v", err)
	}
	return c, nil
}
