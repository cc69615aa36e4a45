package nonogram

import (
	"encoding/xml"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

func (p *xmlPuzzle) lists(colours *legend) (Clues, error) {
	var rows, columns []line.Clue
	wanted := map[string]*[]line.Clue{"rows": &rows, "columns": &columns}
	for _, list := range p.Clues {
		clues, ok := wanted[list.Type]
		if !ok {
			return Clues{}, fmt.Errorf("unexpected <clues type=%.30q>: a square grid has one list of rows and one of columns, and triddlers are not supported", list.Type)
		}
		if strings.TrimSpace(list.Text) != "" || len(list.Others) > 0 {
			return Clues{}, errors.New("<clues> may hold only <line> elements")
		}
		delete(wanted, list.Type)
		for i, l := range list.Lines {
			runs, err := l.runs(colours)
			if err != nil {
				return Clues{}, fmt.Errorf("%s %d: %w", strings.TrimSuffix(list.Type, "s"), i+1, err)
			}
			*clues = append(*clues, runs)
		}
	}
	if len(wanted) > 0 {
		return Clues{}, errors.New(`this puzzle needs both <clues type="rows"> and <clues type="columns">, or else a goal`)
	}
	c := colours.clues(rows, columns)
	return c, validate(c)
}

type xmlClues struct {
	Type   string     `xml:"type,attr"`
	Lines  []xmlLine  `xml:"line"`
	Text   string     `xml:",chardata"`
	Others []xml.Name `xml:",any"`
}

// An xmlLine is a <line> of <count> elements.
type xmlLine struct {
	counts []xmlCount
	stray  bool // it holds something else
}

type xmlCount struct{ colour, text string }

// UnmarshalXML implements [xml.Unmarshaler]. Nearly all of a file is counts, and
// tags on a struct would take twice as long over them.
func (l *xmlLine) UnmarshalXML(d *xml.Decoder, _ xml.StartElement) error {
	for depth := 1; depth > 0; {
		token, err := d.Token()
		if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.StartElement:
			depth++
			l.stray = l.stray || depth > 2 || token.Name.Local != "count"
			l.counts = append(l.counts, xmlCount{})
			for _, attribute := range token.Attr {
				l.stray = l.stray || attribute.Name.Local != "color"
				l.counts[len(l.counts)-1].colour = attribute.Value
			}
		case xml.EndElement:
			depth--
		case xml.CharData:
			if depth > 1 {
				l.counts[len(l.counts)-1].text += string(token)
			} else if strings.TrimSpace(string(token)) != "" {
				l.stray = true
			}
		}
	}
	return nil
}

func (l *xmlLine) runs(colours *legend) (runs line.Clue, err error) {
	if l.stray {
		return runs, errors.New("a <line> may hold only <count> elements, each with a number and perhaps a color")
	}
	for _, count := range l.counts {
		text := strings.TrimSpace(count.text)
		if text == "0" && len(l.counts) == 1 {
			break
		}
		length, err := strconv.Atoi(text)
		if err != nil {
			return runs, fmt.Errorf("the length of a run should be a whole number, not %.30q", text)
		}
		colour, err := colours.use(puzzlekit.Span{Text: count.colour})
		if err != nil {
			return runs, err
		}
		runs.Lengths, runs.Colours = append(runs.Lengths, length), append(runs.Colours, colour)
	}
	return runs, nil
}
