package grid

import (
	"slices"
	"strconv"

	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// The widths of lines, in cells.
const (
	thin  = 0.025
	heavy = 0.09
	bold  = 0.13
)

// picture draws the puzzle as it is printed in books.
func (b *Board) picture() *draw.Picture { return painter{Board: b}.paint() }

// picture draws the puzzle with its marks. While any is undecided, a place that is
// marked as empty gets a dot or a cross.
func (m *Marks) picture() *draw.Picture {
	return painter{Board: m.Board, marks: m, start: m.Start(), partial: slices.ContainsFunc(m.sets, Set.open)}.paint()
}

type painter struct {
	*Board
	picture      *draw.Picture
	marks, start *Marks // nil for the bare puzzle
	partial      bool
}

// point returns where a place is in the board's picture.
func (b *Board) point(p Place) draw.Point {
	margin := b.Genre.margin()
	return draw.Point{X: float64(p.X)/2 + float64(margin.left), Y: float64(p.Y)/2 + float64(margin.top)}
}

// area returns the part of the picture that shows a place.
func (b *Board) area(p Place) draw.Area {
	width, height := 0.4+0.6*float64(p.X&1), 0.4+0.6*float64(p.Y&1)
	if p.IsEdge() && b.Genre.Edges.crosses() {
		width, height = height, width
	}
	return draw.Area{X: b.point(p).X - width/2, Y: b.point(p).Y - height/2, Width: width, Height: height}
}

func (p painter) pen(at Place) Pen { return Pen{p.picture, p.point(at), draw.Ink} }

func (p painter) paint() *draw.Picture {
	width, height := p.Genre.margin().around(p.Width, p.Height)
	p.picture = &draw.Picture{Width: float64(width), Height: float64(height), Title: p.Genre.Name}
	dark := make(map[Place]bool)
	if p.marks != nil {
		dark = p.cellMarks()
	}
	p.rulings()
	if p.marks != nil {
		p.joins()
		p.edgeMarks()
	}
	for _, c := range p.Clues() {
		pen, k := p.pen(c.At), p.kindOf(c)
		if dark[c.At] {
			pen.Ink = draw.Paper
		}
		text, look := k.text(c), k.Look
		if text == k.Bare {
			text = ""
		}
		if look == nil {
			look = plain
		}
		look(pen, c, text)
	}
	p.caption()
	return p.picture
}

// cellMarks draws what the player has put in the cells, and returns those that are dark.
func (p painter) cellMarks() map[Place]bool {
	dark, alphabet := make(map[Place]bool), p.Board.marks()
	for _, cell := range p.Cells() {
		i := slices.IndexFunc(alphabet, func(m Mark) bool { return m.Number == p.marks.Value(cell) })
		switch {
		case i < 0 || !p.start.At(cell).open():
		case alphabet[i].Draw != nil:
			alphabet[i].Draw(p.pen(cell))
			dark[cell] = alphabet[i].Dark
		case p.partial && p.Clued(cell):
			p.picture.Disc(p.pen(cell).Off(0.33, 0.33), 0.07, draw.Accent)
		case p.partial:
			p.picture.Disc(p.point(cell), 0.07, draw.Accent)
		}
	}
	if p.Genre.Numbers != nil {
		for i, number := range p.Genre.Numbers(p.marks) {
			if cell := Cell(i/p.Width, i%p.Width); number > 0 && !p.Clued(cell) {
				p.pen(cell).Write(strconv.Itoa(number), 0.62, draw.Accent)
			}
		}
	}
	return dark
}

// joins draws what lies between neighbours with the same mark.
func (p painter) joins() {
	for _, mark := range p.Board.marks() {
		if mark.Join == nil {
			continue
		}
		for _, edge := range p.Links() {
			if from, to := edge.Cells(); p.marks.Is(from, mark.Number) && p.marks.Is(to, mark.Number) {
				mark.Join(p.pen(edge), Direction{to.Y - edge.Y, to.X - edge.X})
			}
		}
	}
}

// rulings draws the grid and the walls.
func (p painter) rulings() {
	switch p.Genre.Edges {
	case Bridges:
	case Fences:
		for _, corner := range p.Places(func(q Place) bool { return !q.IsCell() && !q.IsEdge() }) {
			p.picture.Disc(p.point(corner), 0.06, draw.Ink)
		}
	default:
		rule := func(from, to Place) { p.picture.Line(thin, draw.Faint, p.point(from), p.point(to)) }
		for row := range p.Height {
			rule(Corner(row, 0), Corner(row, p.Width))
		}
		for column := range p.Width {
			rule(Corner(0, column), Corner(p.Height, column))
		}
		p.picture.Line(heavy, draw.Ink, p.point(Corner(0, 0)), p.point(Corner(0, p.Width)),
			p.point(Corner(p.Height, p.Width)), p.point(Corner(p.Height, 0)), p.point(Corner(0, 0)))
	}
	for _, wall := range p.Places(p.Wall) {
		from, to := wall.corners()
		p.picture.Line(heavy, draw.Ink, p.point(from), p.point(to))
	}
}

func (p painter) edgeMarks() {
	for _, edge := range p.Places(func(q Place) bool { return q.IsEdge() && p.start.At(q).open() }) {
		switch mark, pen := p.marks.Value(edge), p.pen(edge); {
		case mark > 0:
			p.stroke(edge, mark)
		case mark == Empty && p.partial:
			pen.Line(0.035, draw.Accent, pen.Off(-0.08, -0.08), pen.Off(0.08, 0.08))
			pen.Line(0.035, draw.Accent, pen.Off(-0.08, 0.08), pen.Off(0.08, -0.08))
		}
	}
}

// stroke draws so many lines side by side, along an edge or across it.
func (p painter) stroke(edge Place, lines int) {
	from, to := edge.corners()
	if p.Genre.Edges.crosses() {
		from, to = edge.Cells()
	}
	width := bold
	if p.Genre.Edges == Bridges {
		width = 0.06
	}
	for i := range lines {
		const gap = 0.08
		aside := gap * float64(2*i-lines+1)
		x, y := aside*float64(to.Row()-from.Row()), aside*float64(to.Column()-from.Column())
		p.picture.Line(width, draw.Accent, p.pen(from).Off(x, y), p.pen(to).Off(x, y))
	}
}

// caption writes the options under the board.
func (p painter) caption() {
	for _, line := range p.optionLines() {
		size := min(0.45, 1.7*p.picture.Width/float64(len(line)))
		p.picture.Height += 0.7
		p.picture.Text(draw.Point{X: p.picture.Width / 2, Y: p.picture.Height - 0.2}, line, draw.Style{Size: size, Color: draw.Ink})
	}
}
