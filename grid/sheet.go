package grid

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/link"
)

// A sheet is the text of a board, cut up by place. In the plain form it has a field
// for each cell. In the drawn form it has a + at each corner of its frame, and text
// for the edges and corners too. Clues outside the board take cells of the sheet.
type sheet struct {
	drawn bool
	rows  [][]puzzlekit.Span // by half cells, as places are
	start puzzlekit.Span
}

// A margin says how many rows or columns of clues lie on each side of a board.
type margin struct{ top, left, bottom, right int }

func (g *Genre) sites() (sites Site) {
	for _, k := range g.Clues {
		sites |= k.sites()
	}
	return sites
}

func (g *Genre) margin() margin {
	has := func(side Site) int { return int(min(g.sites()&side, 1)) }
	return margin{has(AtTop), has(AtLeft), has(AtBottom), has(AtRight)}
}

// place returns the place of the board that lies at y and x on its sheet.
func (m margin) place(y, x int) Place { return Place{y - 2*m.top, x - 2*m.left} }

// around returns the size of the sheet for a board.
func (m margin) around(width, height int) (int, int) {
	return width + m.left + m.right, height + m.top + m.bottom
}

// size returns that of the sheet, in cells.
func (s *sheet) size() (width, height int) { return len(s.rows[1]) / 2, len(s.rows) / 2 }

// each calls visit for the text of each place that the sheet has text for.
func (s *sheet) each(m margin, visit func(Place, puzzlekit.Span) error) error {
	for y, row := range s.rows {
		for x, text := range row {
			if p := m.place(y, x); s.drawn || p.IsCell() {
				if err := visit(p, text); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// maxSheet is the longest side of a sheet.
const maxSheet = MaxSide + 2

// readSheet reads a sheet of a known height or, if that is 0, up to the end of its paragraph.
func readSheet(s *puzzlekit.Scanner, height int) (*sheet, error) {
	first, ok := s.Peek()
	if !ok {
		return nil, s.Errorf("expected a grid, but the input ends")
	}
	for line, _ := s.PeekRaw(0); line.Line() < first.Line(); line, _ = s.PeekRaw(0) {
		s.NextRaw()
	}
	sh := &sheet{drawn: first.Text[0] == '+', start: first}
	if sh.drawn {
		return sh, sh.readDrawn(s, height)
	}
	return sh, sh.readPlain(s, height)
}

// goesOn reports whether the next line belongs to a sheet with so many rows of cells read.
func (s *sheet) goesOn(in *puzzlekit.Scanner, height int) bool {
	next, ok := in.PeekRaw(0)
	if height > 0 {
		return ok && len(s.rows)/2 < height
	}
	text := strings.TrimSpace(next.Text)
	return text != "" && text[0] != '#' && !link.Is(text)
}

func (s *sheet) readPlain(in *puzzlekit.Scanner, height int) error {
	var padded puzzlekit.Span // a spreadsheet's row that has more fields than cells
	dotted := false
	s.rows = append(s.rows, nil)
	for len(s.rows) == 1 || s.goesOn(in, height) {
		line, _ := in.NextRaw()
		cells := cutCells(line)
		if hasEmptyField(line, len(cells)) {
			padded = line
		}
		dotted = dotted || slices.ContainsFunc(cells, func(cell puzzlekit.Span) bool { return cell.Text == "." })
		switch {
		case padded == line && slices.ContainsFunc(cells, func(cell puzzlekit.Span) bool { return cell.Gap() > 0 }):
			return line.Errorf(emptyField)
		case len(cells) > maxSheet || len(s.rows) > 2*maxSheet:
			return line.Errorf("the grid is over the limit of %d cells a side", MaxSide)
		case len(s.rows) > 1 && len(cells) != len(s.rows[1])/2:
			return line.Errorf("this row has %d cells, but the first has %d; an empty cell is typed as `.`", len(cells), len(s.rows[1])/2)
		}
		row := make([]puzzlekit.Span, 2*len(cells)+1)
		for i, cell := range cells {
			row[2*i+1] = cell
		}
		s.rows = append(s.rows, row, nil)
	}
	if padded.Text != "" && !dotted && height == 0 {
		return padded.Errorf(emptyField)
	}
	if len(s.rows) == 3 && height == 0 {
		return s.start.Errorf("expected a grid of two rows or more, with no blank line between them")
	}
	return nil
}

const emptyField = "an empty field could be a cell or a margin; type `.` in each empty cell"

// hasEmptyField reports whether a row with so many cells has too many commas, semicolons or tabs for them.
func hasEmptyField(line puzzlekit.Span, cells int) bool {
	return max(strings.Count(line.Text, ","), strings.Count(line.Text, ";"), strings.Count(line.Text, "\t")) >= cells
}

// cutCells returns the fields of a row or, if it is just one, its characters.
func cutCells(line puzzlekit.Span) (cells []puzzlekit.Span) {
	fields := line.Fields(maxSheet + 1)
	if len(fields) != 1 {
		return fields
	}
	for rest := fields[0]; rest.Text != "" && len(cells) <= maxSheet; {
		_, size := utf8.DecodeRuneInString(rest.Text)
		cells, rest = append(cells, rest.Slice(0, size)), rest.Slice(size, len(rest.Text))
	}
	return cells
}

func (s *sheet) readDrawn(in *puzzlekit.Scanner, height int) error {
	top, _ := in.PeekRaw(0)
	var corners []int
	for i := 0; i < len(top.Text) && len(corners) <= maxSheet+1; i++ {
		if top.Text[i] == '+' {
			corners = append(corners, i)
		}
	}
	if len(corners) < 2 {
		return s.start.Errorf("the first line of a drawn grid has a + at the corner of each cell")
	}
	for len(s.rows) < 2 || len(s.rows)%2 == 0 || s.goesOn(in, height) {
		line, _ := in.NextRaw()
		row, stray := cutAt(line, corners)
		switch {
		case len(corners) > maxSheet+1 || len(s.rows) > 2*maxSheet:
			return top.Errorf("the grid is over the limit of %d cells a side", MaxSide)
		case strings.Contains(line.Trim().Text, "\t"):
			return line.Errorf("a tab hides where this line's walls stand; line it up with spaces")
		case stray.Text != "":
			return stray.Errorf("%s lies outside the frame", stray.Quote())
		case len(s.rows)%2 == 0 && (row[0].Text != "+" || row[len(row)-1].Text != "+"):
			return in.Errorf("expected a line that starts and ends with +, under those of the first")
		}
		s.rows = append(s.rows, row)
	}
	return nil
}

// cutAt cuts a line into the characters under the corners and what lies between
// them. It also returns any text before or after those.
func cutAt(line puzzlekit.Span, corners []int) (row []puzzlekit.Span, stray puzzlekit.Span) {
	part := func(from, to int) puzzlekit.Span {
		return line.Slice(min(from, len(line.Text)), min(to, len(line.Text)))
	}
	for i, x := range corners {
		if i > 0 {
			row = append(row, part(corners[i-1]+1, x))
		}
		row = append(row, part(x, x+1))
	}
	stray = part(0, corners[0]).Trim()
	if stray.Text == "" {
		stray = part(corners[len(corners)-1]+1, len(line.Text)).Trim()
	}
	return row, stray
}
