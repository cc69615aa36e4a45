package nonogram

import (
	"html"

	"github.com/cluesat/cluesat/puzzlekit"
)

// readKey takes a line with a key, and returns what takes the lines under it.
func (f *nonFile) readKey(s *puzzlekit.Scanner, l puzzlekit.Span, key string, value puzzlekit.Span) func(puzzlekit.Span) {
	switch key {
	case "width", "height":
		f.setSize(key, value)
	case "rows", "columns":
		if !isBlank(value) {
			f.setSize(sizeKey(key), value)
		}
		if earlier := f.lists[sizeKey(key)]; earlier != nil && earlier.filled > 0 {
			f.fail(l.Errorf("%s was already given on line %d", key, earlier.heading.Line()))
		}
		f.lists[sizeKey(key)] = &nonList{heading: l}
		return f.lists[sizeKey(key)].add
	case "color", "colour":
		f.declare(s, value)
	case "goal":
		f.goalLine = l
		f.addToGoal(value)
		return f.addToGoal
	case "saved":
		s.NoteOncef("passed over the saved game on line %d", l.Line())
		return func(puzzlekit.Span) {}
	case "title":
		s.SetTitle(html.UnescapeString(value.Text))
	default:
		if !isCaption(key) {
			s.Notef("passed over line %d, %s, whose key is unknown", l.Line(), l.Quote())
		}
	}
	return f.refuse
}

func (f *nonFile) setSize(key string, value puzzlekit.Span) {
	if earlier, given := f.sizes[key]; given && earlier.Text != value.Text {
		f.fail(value.Errorf("the %s was already given on line %d, as %s", key, earlier.Line(), earlier.Quote()))
	}
	f.sizes[key] = value
}

// declare reads a colour's name, its look, and perhaps its mark in pictures.
func (f *nonFile) declare(s *puzzlekit.Scanner, value puzzlekit.Span) {
	fields := value.Fields(4)
	if len(fields) < 2 || len(fields) > 3 {
		f.fail(value.Errorf("expected a colour's name and its look, such as r #ff0000, not %s", value.Quote()))
		return
	}
	name := fields[0].Text
	if name == "background" {
		name = "0"
	}
	mark := name
	if len(fields) == 3 {
		mark = fields[2].Text
		if len(mark) > 1 {
			s.NoteOncef("passed over %s on line %d, since a colour's mark is one ASCII character", fields[2].Quote(), value.Line())
		}
	}
	if err := f.colours.declare(name, mark, fields[1].Text); err != nil {
		f.fail(value.Errorf("%v", err))
	}
}

func (f *nonFile) addToGoal(l puzzlekit.Span) {
	for field := range l.FieldsSeq() {
		if f.goal.Len() <= maxSide*maxSide {
			f.goal.WriteString(field.Text)
		}
	}
}
