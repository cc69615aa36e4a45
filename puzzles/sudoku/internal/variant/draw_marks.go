package variant

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// mark draws the part of a clue that lies over the grid's lines.
func (p painter) mark(c Clue) {
	points, shown := p.centres(c.Cells...), p.Shown(c)
	switch c.Kind {
	case Cage:
		p.outline(c.Cells)
		p.label(slices.Min(c.Cells), shown)
	case Clone: // a letter tells which cells go together
		letter := string(rune('A' + p.ordinal(c)%26))
		for _, half := range [][]int{c.Cells[:len(c.Cells)/2], c.Cells[len(c.Cells)/2:]} {
			p.label(half[0], letter)
		}
	case Whispers, Lockout:
		p.label(c.Cells[0], shown)
	case Candidates:
		p.write(draw.Point{X: points[0].X, Y: points[0].Y + 0.36}, p.digitList(c.Numbers), 0.2, 0.85, draw.Ink)
	case Minimum, Maximum:
		for _, pair := range p.scopes(c) {
			p.chevron(c.Cells[0], pair)
		}
	case Difference:
		p.dot(middle(points), 0.13, shown, draw.Paper, draw.Ink)
	case Ratio:
		p.dot(middle(points), 0.13, shown, draw.Ink, draw.Paper)
	case X, V:
		p.Disc(middle(points), 0.16, draw.Paper)
		p.write(middle(points), forms[c.Kind].noun, 0.32, 1, draw.Ink)
	case Quadruple:
		p.quadruple(middle(points), c.Numbers)
	case LittleKiller, Sandwich, XSum, Skyscraper:
		p.outsideClue(c)
	}
}

// ordinal counts the clues of its kind that come before a clue.
func (p painter) ordinal(c Clue) (n int) {
	for _, other := range p.Clues {
		if other.Kind == c.Kind && slices.Compare(other.Cells, c.Cells) < 0 {
			n++
		}
	}
	return n
}

func middle(points []draw.Point) (m draw.Point) {
	for _, at := range points {
		m.X, m.Y = m.X+at.X/float64(len(points)), m.Y+at.Y/float64(len(points))
	}
	return m
}

// digitWidth is about how wide a digit is, for its height.
const digitWidth = 0.6

// write sets text, smaller than size if it would be wider than width.
func (p painter) write(at draw.Point, text string, size, width float64, colour draw.Color) {
	if text != "" {
		p.Text(at, text, draw.Style{Size: min(size, width/digitWidth/float64(len(text))), Color: colour})
	}
}

func (p painter) digitList(digits []int) string {
	if p.Side <= 9 {
		return strings.ReplaceAll(joinNumbers(digits), " ", "")
	}
	return joinNumbers(digits)
}

// label writes in the top left corner of a cell.
func (p painter) label(cell int, text string) {
	const size, inset = 0.24, 0.05
	if text == "" {
		return
	}
	at, width := p.centres(cell)[0], size*digitWidth*float64(len(text))+0.04
	p.Rect(at.X-0.5+inset, at.Y-0.5+inset, width, size, draw.Paper)
	p.write(draw.Point{X: at.X - 0.5 + inset + width/2, Y: at.Y - 0.5 + inset + size/2}, text, size, 1, draw.Ink)
}

// outline draws a dashed line just inside the edge of some cells.
func (p painter) outline(cells []int) {
	const inset = 0.09
	has := func(at Place) bool {
		cell, inside := p.CellAt(at)
		return inside && slices.Contains(cells, cell)
	}
	for _, cell := range cells {
		here := p.PlaceOf(cell)
		for _, out := range sideSteps {
			if has(here.plus(out)) {
				continue
			}
			// An end stops short at an outer corner, and runs on to meet an inner one.
			reach := func(side Place) float64 {
				switch next := here.plus(side); {
				case !has(next):
					return 0.5 - inset
				case has(next.plus(out)):
					return 0.5 + inset
				}
				return 0.5 - inset/3
			}
			right := Place{out.Column, -out.Row}
			centre, beyond := p.point(here), p.point(here.plus(out))
			p.dashes(along(centre, beyond, 0.5-inset, -reach(Place{}.Minus(right))), along(centre, beyond, 0.5-inset, reach(right)))
		}
	}
}

func (p painter) dashes(from, to draw.Point) {
	const count, drawn = 6, 0.55
	part := func(t float64) draw.Point {
		t /= count - 1 + drawn
		return draw.Point{X: from.X + t*(to.X-from.X), Y: from.Y + t*(to.Y-from.Y)}
	}
	for i := range count {
		p.Line(0.018, draw.Ink, part(float64(i)), part(float64(i)+drawn))
	}
}

// chevron draws, in a marked cell, a sign that points at the lesser of a pair.
func (p painter) chevron(marked int, pair []int) {
	tip, base := 0.45, 0.0
	other := pair[0]
	if other == marked {
		other, tip, base = pair[1], 0.36, 1
	}
	at := p.centres(marked, other)
	p.arrowhead(along(at[0], at[1], tip, 0), along(at[0], at[1], base, 0), 0.09, 0.03, draw.Ink)
}

func (p painter) dot(at draw.Point, radius float64, text string, fill, ink draw.Color) {
	p.Disc(at, radius, draw.Ink)
	p.Disc(at, radius-0.025, fill)
	p.write(at, text, 0.2, 1.6*radius, ink)
}

func (p painter) quadruple(at draw.Point, digits []int) {
	const size = 0.19
	p.dot(at, 0.26, "", draw.Paper, draw.Ink)
	rows := slices.Collect(slices.Chunk(digits, 2))
	for i, row := range rows {
		p.write(draw.Point{X: at.X, Y: at.Y + size*(float64(i)-float64(len(rows)-1)/2)}, joinNumbers(row), size, 0.38, draw.Ink)
	}
}

// outsideClue tells the kinds apart as f-puzzles does: by an arrow, a circle or a box.
func (p painter) outsideClue(c Clue) {
	place, _ := p.Outlook(c)
	at, first := p.point(place), p.centres(c.Cells[0])[0]
	switch c.Kind {
	case LittleKiller:
		tip := along(at, first, 0.62, 0)
		p.Line(0.03, draw.Ink, along(at, first, 0.36, 0), tip)
		p.arrowhead(tip, at, 0.1, 0.03, draw.Ink)
	case XSum:
		p.dot(at, 0.38, "", draw.Paper, draw.Ink)
	case Skyscraper:
		p.square(at, 0.66, draw.Ink)
		p.square(at, 0.61, draw.Paper)
	}
	p.write(at, fmt.Sprint(c.Number()), 0.44, 0.6, draw.Ink)
}
