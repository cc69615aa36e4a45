package grid

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

// undecided is typed for a mark that is not decided.
const undecided = "?"

// String returns the board in the typed form.
func (b *Board) String() string {
	return strings.Join(append(b.optionLines(), writer{Board: b}.write()), "\n") + "\n"
}

// String returns the clues and the marks, with ? for each that is not decided.
func (m *Marks) String() string {
	w := writer{Board: m.Board, marks: m, alphabet: m.marks()}
	if m.Genre.Numbers != nil {
		w.numbers = m.Genre.Numbers(m)
	}
	return w.write()
}

// A writer lays out a board on a sheet.
type writer struct {
	*Board
	marks    *Marks // nil for the bare puzzle
	alphabet []Mark
	numbers  []int
}

func (w writer) write() string {
	margin := w.Genre.margin()
	width, height := margin.around(w.Width, w.Height)
	cells, widest := make([]string, width*height), 1
	for i := range cells {
		cells[i] = w.cell(margin.place(i/width*2+1, i%width*2+1))
		widest = max(widest, len(cells[i]))
	}
	onEdges := w.Genre.Rooms || w.Genre.sites()&(OnEdge|OnCorner) != 0 || w.marks != nil && w.Genre.Edges != 0
	if onEdges || width == 1 || height == 1 {
		return w.drawn(cells, width, height, widest)
	}
	var lines []string
	for row := range slices.Chunk(cells, width) {
		for i, cell := range row {
			row[i] = strings.Repeat(" ", widest-len(cell)) + cell
		}
		lines = append(lines, strings.Join(row, " "))
	}
	return strings.Join(lines, "\n")
}

func (w writer) drawn(cells []string, width, height, widest int) string {
	margin, lines := w.Genre.margin(), make([]string, 2*height+1)
	for y := range lines {
		var line []byte
		for x := range 2*width + 1 {
			p, frame := margin.place(y, x), y == 0 || x == 0 || y == 2*height || x == 2*width
			switch {
			case p.IsCell():
				line = append(line, centre(cells[y/2*width+x/2], widest+2, w.lead(p, Left), w.lead(p, Right))...)
			case !p.IsEdge():
				line = append(line, w.corner(p, frame)...)
			case y%2 == 1:
				text, fill := w.edge(p, frame)
				if text == "-" && fill == "|" {
					text = "+"
				}
				line = append(line, cmp.Or(text, fill)...)
			default:
				text, fill := w.edge(p, frame)
				line = append(line, centre(cmp.Or(text, fill), widest+2, fill, fill)...)
			}
		}
		lines[y] = strings.TrimRight(string(line), " ")
	}
	return strings.Join(lines, "\n")
}

func centre(text string, width int, left, right string) string {
	spare := width - len(text)
	return strings.Repeat(left, (spare+1)/2) + text + strings.Repeat(right, spare/2)
}

func (b *Board) clueText(p Place) string {
	if !b.Clued(p) {
		return ""
	}
	return b.kindOf(b.ClueAt(p)).text(b.ClueAt(p))
}

func (w writer) mark(p Place) int {
	if w.marks == nil || w.marks.At(p) == 0 {
		return Empty
	}
	return w.marks.Value(p)
}

// cell returns a cell's clue followed by its mark, or else what passes through it.
func (w writer) cell(p Place) string {
	clue, mark := w.clueText(p), ""
	if w.marks == nil || !w.Has(p) || clue != "" && w.given(w.ClueAt(p)) != Unknown {
		return cmp.Or(clue, ".")
	}
	switch i := slices.IndexFunc(w.alphabet, func(m Mark) bool { return m.Number == w.mark(p) }); {
	case w.mark(p) == Unknown:
		mark = undecided
	case i >= 0 && w.alphabet[i].Text != ".":
		mark = w.alphabet[i].Text
	case clue == "" && w.numbers != nil && w.numbers[w.Ordinal(p)] > 0:
		mark = strconv.Itoa(w.numbers[w.Ordinal(p)])
	}
	if clue != "" && puzzlekit.StartsWithDigit(puzzlekit.Span{Text: mark}) {
		mark = "=" + mark
	}
	return cmp.Or(clue+mark, w.crossing(p))
}

// crossing returns what to put in an empty cell for the lines that meet there.
func (w writer) crossing(p Place) string {
	across := cmp.Or(strings.TrimSpace(w.lead(p, Left)), strings.TrimSpace(w.lead(p, Right)))
	down := cmp.Or(strings.TrimSpace(w.lead(p, Up)), strings.TrimSpace(w.lead(p, Down)))
	if across != "" && down != "" {
		return "+"
	}
	return cmp.Or(across, down, ".")
}

// lead returns the character for the line that leaves a cell in a direction.
func (w writer) lead(cell Place, d Direction) string {
	if !w.Genre.Edges.crosses() {
		return " "
	}
	return string(w.Genre.Edges.glyphs(cell.Side(d))[min(max(w.mark(cell.Side(d)), 0), 2)])
}

// edge returns what stands in the middle of an edge, and what runs along it.
func (w writer) edge(p Place, frame bool) (text, fill string) {
	stroke, mark := w.Genre.Edges, w.mark(p)
	fenced := stroke == Fences && w.marks != nil
	text, fill = w.clueText(p), " "
	if w.Wall(p) || frame && !fenced || mark > 0 && !stroke.crosses() {
		fill = wallGlyph(p)
	}
	switch {
	case mark == Unknown:
		text = undecided
	case mark > 0:
		text = stroke.glyphs(p)[mark : mark+1]
	}
	return text, fill
}

func (w writer) corner(p Place, frame bool) string {
	walled := func(edge Place) bool { return w.Wall(edge) || w.Genre.Edges == Borders && w.mark(edge) != Empty }
	if frame || w.Genre.Edges == Fences || slices.ContainsFunc(p.Sides(), walled) {
		return cmp.Or(w.clueText(p), "+")
	}
	return cmp.Or(w.clueText(p), " ")
}

func wallGlyph(edge Place) string { return Fences.glyphs(edge)[1:2] }

// glyphs returns the character for each mark on an edge.
func (s Stroke) glyphs(edge Place) string {
	if upright := edge.Y&1 == 1; upright != s.crosses() {
		return " |H34"
	}
	return " -=34"
}
