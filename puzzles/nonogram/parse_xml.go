package nonogram

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

// maxXML is the most bytes for one puzzle, which is twice what the largest needs.
const maxXML = 16 << 20

func isMarkup(l puzzlekit.Span) bool { return strings.HasPrefix(l.Text, "<") }

// An xmlPuzzle is the part of a <puzzle> element of webpbn.com's format that matters.
type xmlPuzzle struct {
	Type  string `xml:"type,attr"`
	Ink   string `xml:"defaultcolor,attr"`
	Title string `xml:"title"`
	Clues []struct {
		Type  string    `xml:"type,attr"`
		Lines []xmlLine `xml:"line"`
	} `xml:"clues"`
}

type xmlLine struct {
	Text   string     `xml:",chardata"`
	Others []xml.Name `xml:",any"`
	Counts []struct {
		Colour string `xml:"color,attr"`
		Text   string `xml:",chardata"`
	} `xml:"count"`
}

// parseXML reads the next <puzzle> element. Package xml never fetches a DOCTYPE.
func parseXML(s *puzzlekit.Scanner) (Clues, error) {
	source := &xmlSource{s: s}
	var p xmlPuzzle
	head, err := source.decode(&p)
	var syntax *xml.SyntaxError
	switch {
	case errors.As(err, &syntax):
		return Clues{}, source.rest.Errorf("bad XML: %s", syntax.Msg)
	case errors.Is(err, io.EOF):
		return Clues{}, s.Errorf("this XML has no <puzzle> element")
	case err != nil:
		return Clues{}, source.rest.Errorf("%v", err)
	}
	source.skipToNext()
	s.Resume()
	if p.Title != "" {
		s.SetTitle(p.Title)
	}
	c, err := p.clues()
	if err != nil {
		return Clues{}, head.Errorf("%v", err)
	}
	return c, nil
}

func (p *xmlPuzzle) clues() (c Clues, err error) {
	if p.Type != "" && p.Type != "grid" {
		return c, fmt.Errorf("this puzzle is of type %q; only square grids are supported", p.Type)
	}
	lists := map[string]*[][]int{"rows": &c.Rows, "columns": &c.Columns}
	ink := ""
	for _, list := range p.Clues {
		clues, wanted := lists[list.Type]
		if !wanted {
			return c, fmt.Errorf("unexpected <clues type=%q>: a square grid has one list of rows and one of columns, and triddlers are not supported", list.Type)
		}
		delete(lists, list.Type)
		for i, l := range list.Lines {
			runs, err := l.runs(cmp.Or(p.Ink, "black"), &ink)
			if err != nil {
				return c, fmt.Errorf("%s %d: %w", strings.TrimSuffix(list.Type, "s"), i+1, err)
			}
			*clues = append(*clues, runs)
		}
	}
	if len(lists) > 0 {
		return c, errors.New(`this puzzle needs both <clues type="rows"> and <clues type="columns">`)
	}
	return c, validate(c)
}

// runs returns a line's clue. All its runs must have the colour ink, which the first run of all sets.
func (l *xmlLine) runs(defaultColour string, ink *string) (runs []int, err error) {
	if strings.TrimSpace(l.Text) != "" || len(l.Others) > 0 {
		return nil, errors.New("a <line> may hold only <count> elements")
	}
	for _, count := range l.Counts {
		text := strings.TrimSpace(count.Text)
		if text == "0" && len(l.Counts) == 1 {
			break
		}
		colour := cmp.Or(count.Colour, defaultColour)
		if *ink = cmp.Or(*ink, colour); colour != *ink {
			return nil, fmt.Errorf("the clues use both %q and %q; %s", *ink, colour, onlyBlackAndWhite)
		}
		length, err := strconv.Atoi(text)
		if err != nil {
			return nil, fmt.Errorf("the length of a run should be a whole number, not %.30q", text)
		}
		runs = append(runs, length)
	}
	return runs, nil
}

// An xmlSource hands a scanner's lines to an XML decoder byte by byte, so that
// the decoder takes nothing past the end of its puzzle.
type xmlSource struct {
	s    *puzzlekit.Scanner
	rest puzzlekit.Span // of the current line
	read int
}

// decode fills in p from the next <puzzle> element, and returns where that starts.
func (x *xmlSource) decode(p *xmlPuzzle) (puzzlekit.Span, error) {
	d := xml.NewDecoder(x)
	d.Entity = xml.HTMLEntity
	d.CharsetReader = func(string, io.Reader) (io.Reader, error) { return x, nil }
	for {
		token, err := d.Token()
		if err != nil {
			return x.rest, err
		}
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == "puzzle" {
			head := x.rest.Slice(0, 0)
			return head, d.DecodeElement(p, &start)
		}
	}
}

// skipToNext moves to the next puzzle, in this document or after it.
func (x *xmlSource) skipToNext() {
	inComment, closed := false, false
	for last, err := byte(0), error(nil); err == nil; last, err = x.ReadByte() {
		switch text := x.rest.Text; {
		case inComment:
			inComment = !strings.HasPrefix(text, "-->")
		case strings.HasPrefix(text, "<!--"):
			inComment = true
		case strings.HasPrefix(text, "</puzzleset"):
			closed = true
		case strings.HasPrefix(text, "<puzzle"), closed && last == '\n' && !isBlank(x.rest.Trim()) && !isMarkup(x.rest.Trim()):
			x.s.Unread(x.rest)
			return
		}
	}
}

// ReadByte implements [io.ByteReader]. A line break comes before each line.
func (x *xmlSource) ReadByte() (byte, error) {
	if !isBlank(x.rest) {
		b := x.rest.Text[0]
		x.rest = x.rest.Slice(1, len(x.rest.Text))
		return b, nil
	}
	next, ok := x.s.NextRaw()
	if !ok {
		return 0, io.EOF
	}
	// Only titles and names go beyond ASCII, so their encoding does not matter.
	next.Text = strings.ToValidUTF8(next.Text, "?")
	x.rest = next
	if x.read += len(next.Text) + 1; x.read > maxXML {
		return 0, fmt.Errorf("this puzzle's XML is over the limit of %d MB", maxXML>>20)
	}
	return '\n', nil
}

// Read implements [io.Reader].
func (x *xmlSource) Read(p []byte) (n int, err error) {
	if len(p) > 0 {
		if p[0], err = x.ReadByte(); err == nil {
			n = 1
		}
	}
	return n, err
}
