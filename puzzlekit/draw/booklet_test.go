package draw_test

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"

	"github.com/cluesat/cluesat/puzzlekit/draw"
)

func emptyGrid(side int) *draw.Picture {
	p := &draw.Picture{Width: float64(side), Height: float64(side)}
	p.Grid(draw.Point{}, side, side, 3, 3)
	p.Text(draw.Center(0, 0), "7", draw.Style{Size: 0.6})
	p.Disc(draw.Center(1, 1), 0.3, draw.Accent)
	return p
}

// pagesOf returns the text of each page, as another program reads it.
func pagesOf(t *testing.T, b draw.Booklet) []string {
	t.Helper()
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("pdftotext is not installed")
	}
	var file, complaints bytes.Buffer
	if err := b.WritePDF(&file); err != nil {
		t.Fatal(err)
	}
	reader := exec.Command("pdftotext", "-raw", "-", "-")
	reader.Stdin, reader.Stderr = &file, &complaints
	text, err := reader.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatal(err, complaints.String())
	}
	return strings.Split(strings.TrimSuffix(string(text), "\f"), "\f")
}

func TestBookletHasRulesFirstAndAnswersAtTheBack(t *testing.T) {
	for paper, puzzlePages := range map[draw.PaperSize]int{draw.A4: 4, draw.Letter: 5} {
		b := draw.Booklet{Paper: paper}
		for range 24 {
			b.Sheets = append(b.Sheets, draw.Sheet{Genre: "Grids", Rules: "Fill it in.", Grade: "easy", Puzzle: emptyGrid(9), Answer: emptyGrid(9)})
		}
		pages := pagesOf(t, b)
		all := strings.Join(pages, "")
		if len(pages) != puzzlePages+2 || !strings.Contains(pages[0], "Fill it in.") || !strings.Contains(pages[puzzlePages], "Answers") {
			t.Errorf("on %v the pages are %q", paper, pages)
		}
		if strings.Count(all, "Fill it in.") != 1 || strings.Count(all, "easy") != 24 {
			t.Errorf("on %v the text is %q", paper, all)
		}
	}
}

func TestTitlesStayText(t *testing.T) {
	for title, boxes := range map[string]bool{
		`) Tj ET <b>\ /Q %`: false, "Żółć Ωμέγα Судоку": false, "数独の本": false, "스도쿠": false, "数独书": false, "ปริศนา": true, "🧩": true,
	} {
		noted := false
		b := draw.Booklet{Title: title, Sheets: []draw.Sheet{{Puzzle: emptyGrid(4)}}, Note: func(string) { noted = true }}
		if page := pagesOf(t, b)[0]; !strings.Contains(page, title) || noted != boxes {
			t.Errorf("%q comes out as %q, with a note: %t", title, page, noted)
		}
	}
}
