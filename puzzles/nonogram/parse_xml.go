package nonogram

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

func isMarkup(l puzzlekit.Span) bool { return strings.HasPrefix(l.Text, "<") }

// An xmlPuzzle is a <puzzle> element of webpbn.com's format.
type xmlPuzzle struct {
	Type       string `xml:"type,attr"`
	Usual      string `xml:"defaultcolor,attr"`
	Background string `xml:"backgroundcolor,attr"`
	Title      string `xml:"title"`
	Colours    []struct {
		Name string `xml:"name,attr"`
		Mark string `xml:"char,attr"`
		Look string `xml:",chardata"`
	} `xml:"color"`
	Clues     []xmlClues `xml:"clues"`
	Solutions []struct {
		Type  string `xml:"type,attr"`
		Image string `xml:"image"`
	} `xml:"solution"`
	Text   string     `xml:",chardata"`
	Others []xml.Name `xml:",any"`
}

// parseXML reads the next <puzzle> element. Package xml never fetches a DOCTYPE.
func parseXML(s *puzzlekit.Scanner) (Clues, error) {
	src := &source{s: s}
	d := xml.NewDecoder(src)
	d.Entity = xml.HTMLEntity
	d.CharsetReader = func(string, io.Reader) (io.Reader, error) { return src, nil }

	var p xmlPuzzle
	err := skipToPuzzle(src, d)
	head := src.rest()
	if err == nil && !startsElement(head.Text, "puzzle") {
		return Clues{}, head.Errorf("this XML has no <puzzle> element here")
	}
	if err == nil {
		err = d.Decode(&p)
	}
	if err == nil {
		err = skipToPuzzle(src, d)
	}
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return Clues{}, src.rest().Errorf("bad XML: %s", syntax.Msg)
	} else if err != nil {
		return Clues{}, src.rest().Errorf("%v", err)
	}
	src.close()
	c, err := p.clues(s)
	if err != nil {
		return Clues{}, head.Errorf("%v", err)
	}
	return c, nil
}

func startsElement(text, name string) bool {
	rest, ok := strings.CutPrefix(text, "<"+name)
	return ok && (rest == "" || strings.ContainsAny(rest[:1], " \t/>"))
}

// skipToPuzzle moves over the markup around puzzles, up to one or to any other text.
func skipToPuzzle(src *source, d *xml.Decoder) error {
	for next := src.ahead(); strings.HasPrefix(next, "<") && !startsElement(next, "puzzle"); next = src.ahead() {
		read := d.Token
		if strings.HasPrefix(next, "</") || startsElement(next, "puzzleset") {
			read = d.RawToken // an earlier or a later decoder has the other tag
		}
		token, err := read()
		if start, ok := token.(xml.StartElement); ok && start.Name.Local != "puzzleset" {
			noteElement(src.s, start.Name)
			err = d.Skip()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func noteElement(s *puzzlekit.Scanner, name xml.Name) {
	if !isCaption(name.Local) {
		s.NoteOncef("passed over an unknown element, %.30q", name.Local)
	}
}

func (p *xmlPuzzle) clues(s *puzzlekit.Scanner) (Clues, error) {
	if p.Type != "" && p.Type != "grid" {
		return Clues{}, fmt.Errorf("this puzzle is of type %.30q; only square grids are supported", p.Type)
	}
	if text := strings.TrimSpace(p.Text); text != "" {
		return Clues{}, fmt.Errorf("unexpected %.30q between the elements of this puzzle", text)
	}
	if p.Title != "" {
		s.SetTitle(p.Title)
	}
	for _, name := range p.Others {
		noteElement(s, name)
	}
	colours := newLegend(cmp.Or(p.Background, "white"), cmp.Or(p.Usual, "black"))
	for _, colour := range p.Colours {
		if err := colours.declare(colour.Name, colour.Mark, colour.Look); err != nil {
			return Clues{}, err
		}
	}
	goal := ""
	for _, solution := range p.Solutions {
		if cmp.Or(solution.Type, "goal") == "goal" && goal == "" {
			goal = solution.Image
		} else {
			s.NoteOncef("passed over a <solution> that is not the goal")
		}
	}
	if len(p.Clues) == 0 && goal != "" {
		return parseImage(goal, colours)
	}
	c, err := p.lists(colours)
	if err == nil && goal != "" {
		ofGoal, _ := parseImage(goal, colours)
		noteStrayGoal(s, c, ofGoal)
	}
	return c, err
}

// parseImage reads rows that each stand between two bars.
func parseImage(image string, colours *legend) (Clues, error) {
	var cells []rune
	parts, width := strings.Split(image, "|"), 0
	for i, part := range parts {
		row := []rune(part)
		if i == 1 {
			width = len(row)
		}
		switch inRow := i%2 == 1; {
		case inRow && len(row) == width:
			cells = append(cells, row...)
		case inRow || strings.TrimSpace(part) != "":
			return Clues{}, fmt.Errorf("row %d of the goal should be as long as the first, and stand between bars", i/2+1)
		}
	}
	return colours.goal(width, cells)
}
