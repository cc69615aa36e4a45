package nonogram

import (
	"fmt"
	"html"
	"io"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// files are the formats that a puzzle can be saved in. Each reads back.
var files = []cluesat.FileForm[Clues]{
	{Extension: ".non", Write: writeNon},
	{Extension: ".xml", Write: writeXML},
	{Extension: ".g", Write: writeOlsak},
	{Extension: ".nin", Write: func(w io.Writer, c Clues) error { return writePlain(w, c, "%[2]d %[1]d\n%[3]s%[4]s") }},
	{Extension: ".cwd", Write: func(w io.Writer, c Clues) error { return writePlain(w, c, "%d\n%d\n%s\n%s") }},
	{Extension: ".mk", Write: func(w io.Writer, c Clues) error { return writePlain(w, c, "%d %d\n%s"+divider+"\n%s") }},
}

// spell writes the plain form, or the .non form, which can say what the colours are.
func spell(c Clues) string {
	var text strings.Builder
	if c.coloured() {
		_ = writeNon(&text, c)
	} else {
		_ = writePlain(&text, c, "%d %d\n%s%s")
	}
	return strings.TrimSuffix(text.String(), "\n")
}

// lists returns the clues of the rows and of the columns, a line each.
func (c Clues) lists(spellClue func(clue) string) (rows, columns string) {
	lines := make([]string, 0, len(c.Rows)+len(c.Columns))
	for _, l := range c.all() {
		lines = append(lines, spellClue(l)+"\n")
	}
	return strings.Join(lines[:len(c.Rows)], ""), strings.Join(lines[len(c.Rows):], "")
}

// writePlain fills a layout with the height, the width, the rows and the columns.
func writePlain(w io.Writer, c Clues, layout string) error {
	if c.coloured() {
		return cluesat.Usagef("this format cannot hold colours, but .non, .xml and .g can")
	}
	rows, columns := c.lists(func(l clue) string { return spellRuns(l.Clue, nil, " ") })
	_, err := fmt.Fprintf(w, layout, len(c.Rows), len(c.Columns), rows, columns)
	return err
}

func writeNon(w io.Writer, c Clues) error {
	lettered, colours := c.lettered()[:len(c.Palette)], ""
	for i, colour := range c.Palette {
		switch letter := lettered[i].Mark; {
		case i == 0 && colour.RGB == draw.Paper:
		case i == 0:
			colours += fmt.Sprintf("color 0 #%06x\n", colour.RGB)
		case letter == colour.Mark:
			colours += fmt.Sprintf("color %c #%06x\n", letter, colour.RGB)
		default:
			colours += fmt.Sprintf("color %c #%06x %c\n", letter, colour.RGB, colour.Mark)
		}
	}
	rows, columns := c.lists(func(l clue) string { return spellRuns(l.Clue, lettered, ",") })
	_, err := fmt.Fprintf(w, "width %d\nheight %d\n%s\nrows\n%s\ncolumns\n%s", len(c.Columns), len(c.Rows), colours, rows, columns)
	return err
}

func writeOlsak(w io.Writer, c Clues) error {
	lettered, colours := c.lettered()[:len(c.Palette)], ""
	for i, colour := range c.Palette {
		if i == 0 {
			colours = fmt.Sprintf("#d\n   0:   #%06x\n", colour.RGB)
		} else {
			colours += fmt.Sprintf("   %c:%c  #%06x\n", lettered[i].Mark, colour.Mark, colour.RGB)
		}
	}
	rows, columns := c.lists(func(l clue) string { return strings.TrimPrefix(spellRuns(l.Clue, lettered, " "), "0") })
	_, err := fmt.Fprintf(w, "%s: rows\n%s: columns\n%s: end\n", colours, rows, columns)
	return err
}

func writeXML(w io.Writer, c Clues) error {
	const layout = `<?xml version="1.0"?>
<puzzleset>
<puzzle type="grid" defaultcolor="black" backgroundcolor="white">
%s<clues type="rows">
%s</clues>
<clues type="columns">
%s</clues>
</puzzle>
</puzzleset>
`
	const colourLayout = "<color name=%q char=\"%s\">%06x</color>\n"
	lettered := c.lettered()
	colours := fmt.Sprintf(colourLayout, "white", ".", lettered[0].RGB)
	if !c.coloured() {
		colours += fmt.Sprintf(colourLayout, "black", "X", 0)
	}
	for i := 1; i < len(c.Palette); i++ {
		colours += fmt.Sprintf(colourLayout, string(lettered[i].Mark), html.EscapeString(string(c.Palette[i].Mark)), lettered[i].RGB)
	}
	rows, columns := c.lists(func(l clue) string {
		var counts []byte
		for j, length := range l.Lengths {
			if c.coloured() {
				counts = fmt.Appendf(counts, `<count color="%c">%d</count>`, lettered[l.Colour(j)].Mark, length)
			} else {
				counts = fmt.Appendf(counts, "<count>%d</count>", length)
			}
		}
		return "<line>" + string(counts) + "</line>"
	})
	_, err := fmt.Fprintf(w, layout, colours, rows, columns)
	return err
}
