package draw

import (
	"cmp"
	"fmt"
	"io"
)

// A Booklet is puzzles laid out several to a page, with their answers at the back.
type Booklet struct {
	Title  string
	Paper  PaperSize // A4 if it is zero
	Sheets []Sheet

	// Note, if set, takes remarks for the user.
	Note func(string)
}

// A Sheet is one puzzle of a booklet.
type Sheet struct {
	Title, Grade string
	Genre, Rules string // printed before the genre's first puzzle
	Puzzle       *Picture
	Answer       *Picture // nil to print none
}

// A PaperSize is in millimetres.
type PaperSize struct{ Width, Height float64 }

// The sizes of paper that printers hold.
var (
	A4     = PaperSize{210, 297}
	Letter = PaperSize{215.9, 279.4}
)

// WritePDF writes the booklet as a PDF document.
func (b Booklet) WritePDF(w io.Writer) error {
	fonts, err := newTypefaces()
	if err != nil {
		return err
	}
	t := &typesetter{paper: cmp.Or(b.Paper, A4), fonts: fonts}
	t.turnPage()
	if b.Title != "" {
		t.paragraph(b.Title, titleStyle)
	}
	var answers []figure
	explained := make(map[string]bool)
	for i, sheet := range b.Sheets {
		if err := sheet.Puzzle.Validate(); err != nil {
			return err
		}
		caption := fmt.Sprintf("%d  %s", i+1, sheet.Title)
		puzzle := t.fit(figure{picture: sheet.Puzzle, caption: caption, remark: sheet.Grade}, 2, writingCell)
		if !explained[sheet.Genre+sheet.Rules] {
			t.introduce(sheet, puzzle)
			explained[sheet.Genre+sheet.Rules] = true
		}
		t.add(puzzle)
		if sheet.Answer != nil {
			answers = append(answers, t.fit(figure{picture: sheet.Answer, caption: caption}, 3, readingCell))
		}
	}
	if len(answers) > 0 {
		t.turnPage()
		t.paragraph("Answers", headingStyle)
	}
	for _, answer := range answers {
		t.add(answer)
	}
	t.endRow()
	if fonts.boxed && b.Note != nil {
		b.Note("the booklet's fonts lack some letters of a title, which show as boxes")
	}
	return writePDF(w, b.Title, t.paper, t.pages, fonts)
}
