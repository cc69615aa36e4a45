package nonogram

import (
	"cmp"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

// Mirek and Petr Olšák's .g format has free text, then perhaps "#d" and the
// colours, then the rows and the columns between three lines that start with a
// colon, then more free text. It has no sizes, so every blank line is a clue.

// triddlerLists is how many lists of clues a grid of triangles has.
const triddlerLists = 6

func isColon(l puzzlekit.Span) bool { return strings.HasPrefix(l.Text, ":") }

// startsOlsak reports whether a colon comes before any line of numbers.
func startsOlsak(s *puzzlekit.Scanner) bool {
	const longestPreface = 200
	for n := range longestPreface {
		l, ok := peek(s, n)
		switch {
		case isColon(l):
			return true
		case !ok || isMarkup(l) && s.Ext() != ".g" && n == 0:
			return false
		case !isBlank(l) && strings.Trim(l.Text, "0123456789 \t,") == "" && s.Ext() != ".g":
			return false
		}
	}
	return false
}

func parseOlsak(s *puzzlekit.Scanner) (Clues, error) {
	head, _ := s.Peek()
	colours := newLegend("0", "1")
	triddler, err := readPreface(s, colours)
	if !colours.has(colours.usual) {
		colours.usual = "black"
	}
	rows, columns := readToColon(s), readToColon(s)
	if triddler != nil {
		err = triddler.Errorf("this is a triddler; only square grids are supported")
		for range triddlerLists - 2 { // or they would be read as another puzzle
			readToColon(s)
		}
	}
	readAfterword(s)
	s.Resume()
	if err != nil {
		return Clues{}, err
	}
	if min(len(rows), len(columns)) < 1 || max(len(rows), len(columns)) > maxSide {
		return Clues{}, head.Errorf("expected from 1 to %d rows and as many columns, each list under a line that starts with a colon", maxSide)
	}
	return parseClues(rows, columns, colours)
}

// readPreface takes the lines up to and including the first colon. It returns the
// one that declares a triddler, if any.
func readPreface(s *puzzlekit.Scanner, colours *legend) (triddler *puzzlekit.Span, err error) {
	declaring := false
	directive := func(l puzzlekit.Span) {
		switch text := strings.ToLower(l.Typed()); {
		case strings.HasPrefix(text, "#d"):
			declaring = true
		case text == "#t" || strings.HasPrefix(text, "#t ") || strings.HasPrefix(text, "#trid"):
			triddler = &l
		}
	}
	for _, title := range s.Titles() {
		directive(title)
		if declaring {
			s.SetTitle("")
		}
	}
	for l, _ := s.NextRaw(); !isColon(l.Trim()); l, _ = s.NextRaw() {
		l = l.Trim()
		switch {
		case isBlank(l):
		case isTitle(l):
			directive(l)
		case declaring:
			err = cmp.Or(err, declareOlsak(s, l, colours))
		default:
			s.NoteOncef("took the text before the clues, from line %d, %s, for a comment", l.Line(), l.Quote())
		}
	}
	return triddler, err
}

// declareOlsak reads a line such as "r:% red", which gives a colour's name in
// clues, its mark in pictures and its look. A comment may follow.
func declareOlsak(s *puzzlekit.Scanner, l puzzlekit.Span, colours *legend) error {
	if len(l.Text) < 4 || l.Text[1] != ':' {
		return l.Errorf("expected a colour, such as r:%% red, not %s", l.Quote())
	}
	look, comment := l.Slice(3, len(l.Text)).CutField()
	if strings.ContainsAny(look.Text, `/\`) {
		if strings.IndexAny(comment.Text, "<>") == 0 || strings.ContainsAny(look.Text, "<>") {
			return look.Errorf("triangles that are glued to runs are not supported")
		}
		s.NoteOncef("took each triangle, from line %d on, for a colour of its own", l.Line())
	}
	if err := colours.declare(l.Text[:1], l.Text[2:3], look.Text); err != nil {
		return l.Errorf("%v", err)
	}
	return nil
}

// readToColon takes the lines up to and including the next colon, and returns
// those before it, or one more than a puzzle can have.
func readToColon(s *puzzlekit.Scanner) (lines []puzzlekit.Span) {
	for l, ok := s.NextRaw(); ok && !isColon(l.Trim()); l, ok = s.NextRaw() {
		if len(lines) <= maxSide {
			lines = append(lines, l.Trim())
		}
	}
	return lines
}

// readAfterword takes the free text at the end, unless it leads to another puzzle.
func readAfterword(s *puzzlekit.Scanner) {
	for l, ok := s.Peek(); ok && !startsOlsak(s); l, ok = s.Peek() {
		s.NoteOncef("took the text after the clues, from line %d, %s, for a comment", l.Line(), l.Quote())
		s.NextRaw()
	}
}
