package grid

import (
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

// readMarks reads the board as [Marks.String] writes it, with ? for what is not
// decided. Clues and walls may be left out. Marks in cells may be in the plain form,
// and so may regions, as a label in each cell.
func (b *Board) readMarks(s *puzzlekit.Scanner) (*Marks, error) {
	margin := b.Genre.margin()
	width, height := margin.around(b.Width, b.Height)
	sh, err := readSheet(s, height)
	if err != nil {
		return nil, err
	}
	if w, h := sh.size(); w != width || h != height {
		return nil, sh.start.Errorf("this grid is %d by %d, but the puzzle's is %d by %d", w, h, width, height)
	}
	r := markReader{Marks: b.Start(), alphabet: b.marks(), read: make(map[int32]int)}
	switch {
	case sh.drawn || b.Genre.Edges == 0:
		err = sh.each(margin, r.readPlace)
	case b.Genre.Edges == Borders && b.Genre.Cells == nil:
		r.readRegions(sh)
	default:
		err = sh.start.Errorf("lines are drawn in a frame, whose first line is like +---+---+")
	}
	return r.Marks, err
}

type markReader struct {
	*Marks
	alphabet []Mark
	read     map[int32]int // the mark that each spot has been given
}

func (r markReader) readPlace(p Place, field puzzlekit.Span) error {
	text := strings.TrimSpace(field.Text)
	if p.IsCell() && r.Genre.Edges.crosses() {
		text = strings.Trim(text, "-=+|H ")
	}
	if r.Clued(p) {
		text = strings.TrimPrefix(strings.TrimPrefix(text, r.clueText(p)), "=")
	}
	var ok bool
	mark := Unknown
	switch {
	case r.At(p) == 0:
		ok = !r.Clued(p) || strings.Trim(text, ".+-| ") == ""
	case p.IsCell():
		mark, ok = r.cellMark(p, text)
	default:
		mark, ok = r.Genre.Edges.read(p, text)
		ok = ok || !r.Inside(p) && r.Genre.Edges != Fences
	}
	earlier, again := r.read[r.spot(p)]
	switch {
	case !ok:
		return field.Trim().Errorf("%s is not what can stand %s", field.Trim().Quote(), r.where(p))
	case mark == Unknown:
		return nil
	case again && mark != earlier:
		return field.Errorf("a bridge changes or ends %s, where there is no island", r.where(p))
	case !r.Can(p, mark) && r.Clued(p):
		return field.Errorf("%s cannot be marked so", r.Name(r.ClueAt(p)))
	case !r.Can(p, mark):
		return field.Errorf("%v cannot be marked so", p)
	}
	r.read[r.spot(p)] = mark
	r.Set(p, mark)
	return nil
}

func (r markReader) cellMark(cell Place, text string) (mark int, ok bool) {
	if text == "" || text == "." {
		if r.At(cell).open() && r.alphabet[0].Text == "." {
			return Empty, true
		}
		return Unknown, true
	}
	if i := slices.IndexFunc(r.alphabet, func(m Mark) bool { return m.Text == text }); i >= 0 {
		return r.alphabet[i].Number, true
	}
	return Unknown, text == undecided
}

// read returns the mark that the text on an edge stands for.
func (s Stroke) read(edge Place, text string) (mark int, ok bool) {
	glyphs := s.glyphs(edge)
	if s.crosses() {
		text = strings.Trim(text, wallGlyph(edge)+" ")
	}
	switch text {
	case "", "x":
		return Empty, true
	case "+":
		return Line, true
	case undecided:
		return Unknown, true
	}
	mark = strings.IndexByte(glyphs, text[0])
	return mark, mark > 0 && strings.Trim(text, text[:1]) == "" && (len(text) == 1 || !s.crosses())
}

func (r markReader) readRegions(sh *sheet) {
	labels := make(map[Place]string)
	_ = sh.each(r.Genre.margin(), func(p Place, field puzzlekit.Span) error {
		labels[p] = field.Text
		return nil
	})
	unlabelled := func(p Place) bool { return labels[p] == undecided || labels[p] == "." }
	for _, edge := range r.Links() {
		switch p, q := edge.Cells(); {
		case unlabelled(p) || unlabelled(q):
		case labels[p] == labels[q]:
			r.Set(edge, Empty)
		default:
			r.Set(edge, Border)
		}
	}
}
