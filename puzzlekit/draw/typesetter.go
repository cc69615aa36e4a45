package draw

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// The measures of a page, in millimetres.
const (
	pageMargin    = 15
	gutter        = 10 // between pictures
	captionHeight = 7.0
	writingCell   = 7.0 // the least side of a cell to be filled in with a pencil
	readingCell   = 4.2 // and of one that is only read
)

var (
	titleStyle   = Style{Size: 8, Color: Ink, Bold: true}
	headingStyle = Style{Size: 5.5, Color: Ink, Bold: true}
	captionStyle = Style{Size: 3.6, Color: Ink, Bold: true}
	proseStyle   = Style{Size: 3.3, Color: Ink}
)

// A typesetter fills pages from the top, a row of figures at a time.
type typesetter struct {
	paper PaperSize
	fonts *typefaces
	pages []*pdfPage
	top   float64  // of the room that is left on the last page
	row   []figure // waiting to be set side by side
}

// A figure is a picture under a caption, sized for the page.
type figure struct {
	picture         *Picture
	caption, remark string
	perRow          int
	cell            float64
}

func (f figure) height() float64 { return captionHeight + f.cell*f.picture.Height }

func (t *typesetter) page() *pdfPage { return t.pages[len(t.pages)-1] }

func (t *typesetter) columnWidth(perRow int) float64 {
	return (t.paper.Width-2*pageMargin+gutter)/float64(perRow) - gutter
}

// fit puts as many to a row as leaves cells of the least side, and makes them up to a seventh larger.
func (t *typesetter) fit(f figure, mostPerRow int, leastCell float64) figure {
	const headings = 50 // room for a title and the rules above a figure that fills its page
	tallest := (t.paper.Height - 2*pageMargin - captionHeight - headings) / f.picture.Height
	for f.perRow = mostPerRow; ; f.perRow-- {
		widest := t.columnWidth(f.perRow) / f.picture.Width
		f.cell = min(widest, tallest, leastCell*8/7)
		if widest >= min(leastCell, tallest) || f.perRow == 1 {
			return f
		}
	}
}

func (t *typesetter) turnPage() {
	t.endRow()
	t.pages, t.top = append(t.pages, &pdfPage{fonts: t.fonts}), pageMargin
	label{Point{t.paper.Width / 2, t.paper.Height - pageMargin/2}, fmt.Sprint(len(t.pages)), proseStyle}.writePDF(t.page())
}

func (t *typesetter) makeRoom(height float64) {
	if t.top+height > t.paper.Height-pageMargin {
		t.turnPage()
	}
}

// introduce sets a genre's name and rules, on the same page as its first puzzle.
func (t *typesetter) introduce(sheet Sheet, first figure) {
	t.endRow()
	rules := len(t.wrap(sheet.Rules, proseStyle))
	t.makeRoom(leading*(headingStyle.Size+float64(rules)*proseStyle.Size) + 2*paragraphGap + first.height())
	t.paragraph(sheet.Genre, headingStyle)
	t.paragraph(sheet.Rules, proseStyle)
}

const leading, paragraphGap = 1.35, 2

func (t *typesetter) paragraph(text string, style Style) {
	for _, line := range t.wrap(text, style) {
		t.makeRoom(leading * style.Size)
		t.page().write(Point{pageMargin, t.top + style.Size}, line, style)
		t.top += leading * style.Size
	}
	t.top += paragraphGap
}

func (t *typesetter) wrap(text string, style Style) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && t.page().width(lines[last]+" "+word, style) <= t.columnWidth(1) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

func (t *typesetter) add(f figure) {
	if len(t.row) > 0 && (len(t.row) == f.perRow || t.row[0].perRow != f.perRow) {
		t.endRow()
	}
	t.row = append(t.row, f)
}

func (t *typesetter) endRow() {
	row := t.row
	t.row = nil
	if len(row) == 0 {
		return
	}
	height := slices.MaxFunc(row, func(a, b figure) int { return cmp.Compare(a.height(), b.height()) }).height()
	t.makeRoom(height)
	for i, f := range row {
		column, width := t.columnWidth(f.perRow), f.cell*f.picture.Width
		left := pageMargin + float64(i)*(column+gutter)
		t.caption(f, left, max(width, column/2))
		t.page().place(f.picture, Point{left, t.top + captionHeight}, f.cell)
	}
	t.top += height + gutter/2
}

// caption sets a figure's remark flush right, and its caption as large as the rest of the width allows.
func (t *typesetter) caption(f figure, left, width float64) {
	page, baseline, style := t.page(), t.top+captionHeight-2.5, captionStyle
	remark := page.width(f.remark, proseStyle)
	page.write(Point{left + width - remark, baseline}, f.remark, proseStyle)
	style.Size *= min(1, (width-remark-paragraphGap)/page.width(f.caption, style))
	page.write(Point{left, baseline}, f.caption, style)
}
