package variant

import (
	"math"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit/draw"
)

const grey draw.Color = 0xcdd2d8

// Colour returns the colour that setters use for a kind of clue.
func (k Kind) Colour() draw.Color {
	colours := map[Kind]draw.Color{
		RisingDiagonal: 0x8ccbf0, FallingDiagonal: 0x8ccbf0, ExtraRegion: 0xdfe4ea, Clone: 0xf3e7c3,
		RowIndexer: 0xc9e9c9, ColumnIndexer: 0xf4cccc, BoxIndexer: 0xd2d2f2, Minimum: draw.Shade, Maximum: draw.Shade,
		Arrow: 0x8a939c, DoubleArrow: 0xd98ab2, SlowThermometer: 0xb5d2f5, Lockout: 0x93a9e8, Between: 0xa9b1b9,
		Renban: 0xf0b0f0, Nabner: 0xe3dc8a, Whispers: 0x8fe88f, RegionSum: 0x8fdcfa,
		Entropic: 0xffccaa, Modular: 0x7fd6cb, Zipper: 0xcdb1ec,
	}
	if colour, own := colours[k]; own {
		return colour
	}
	return grey
}

// Margin returns the room that clues outside the grid need on each side of it.
func (v *Variant) Margin() float64 {
	if slices.ContainsFunc(v.Clues, func(c Clue) bool { return c.Kind.Layout() == Outside || c.Kind.Layout() == Slant }) {
		return 1
	}
	return 0
}

// Areas returns the parts of the picture that show the clues with some name.
func (v *Variant) Areas(name string) (areas []draw.Area) {
	margin := v.Margin()
	for _, c := range v.Clues {
		if v.Name(c) != name {
			continue
		}
		for _, p := range v.Footprint(c) {
			areas = append(areas, draw.Area{X: float64(p.Column-1) + margin, Y: float64(p.Row-1) + margin, Width: 1, Height: 1})
		}
	}
	return areas
}

type painter struct {
	*Variant
	*draw.Picture
	margin float64
}

// Draw pictures the grid and the clues, without any digits. The rules that have no
// picture are named below it.
func (v *Variant) Draw() *draw.Picture {
	margin := v.Margin()
	width := float64(v.Side) + 2*margin
	p := painter{v, &draw.Picture{Width: width, Height: width}, margin}
	for _, layer := range []func(Clue){p.shade, p.stroke, p.bulbs} {
		for _, c := range v.Clues {
			layer(c)
		}
	}
	p.Grid(draw.Point{X: margin, Y: margin}, v.Side, v.Side, v.Side, v.Side)
	p.walls()
	for _, c := range v.Clues {
		p.mark(c)
	}
	p.legend()
	return p.Picture
}

func (p painter) point(at Place) draw.Point {
	return draw.Point{X: float64(at.Column) - 0.5 + p.margin, Y: float64(at.Row) - 0.5 + p.margin}
}

func (p painter) centres(cells ...int) (points []draw.Point) {
	for _, cell := range cells {
		points = append(points, p.point(p.PlaceOf(cell)))
	}
	return points
}

// along returns the point some way forward from a towards b, and some way aside.
func along(a, b draw.Point, forward, aside float64) draw.Point {
	length := max(math.Hypot(b.X-a.X, b.Y-a.Y), 1e-9)
	x, y := (b.X-a.X)/length, (b.Y-a.Y)/length
	return draw.Point{X: a.X + forward*x - aside*y, Y: a.Y + forward*y + aside*x}
}

func (p painter) square(at draw.Point, side float64, colour draw.Color) {
	p.Rect(at.X-side/2, at.Y-side/2, side, side, colour)
}

func (p painter) shade(c Clue) {
	switch c.Kind {
	case ExtraRegion, Clone, RowIndexer, ColumnIndexer, BoxIndexer, Minimum, Maximum:
		for _, at := range p.centres(c.Cells...) {
			p.square(at, 1, c.Kind.Colour())
		}
	}
}

func (p painter) stroke(c Clue) {
	points, colour := p.centres(c.Cells...), c.Kind.Colour()
	switch c.Kind {
	case RisingDiagonal, FallingDiagonal:
		points = p.centres(p.scopes(c)[0]...)
		first, last, _ := ends(points)
		p.Line(0.05, colour, along(first, last, -math.Sqrt2/2, 0), along(last, first, -math.Sqrt2/2, 0))
	case Odd:
		p.Disc(points[0], 0.37, colour)
	case Even:
		p.square(points[0], 0.72, colour)
	case Arrow:
		points = append(p.centres(p.ShaftStart(c)), points[c.Number():]...)
		tip := along(points[len(points)-1], points[len(points)-2], -0.2, 0)
		p.Line(0.06, colour, append(slices.Clone(points), tip)...)
		p.arrowhead(tip, points[len(points)-2], 0.22, 0.06, colour)
	case Between, Lockout, DoubleArrow:
		p.Line(0.1, colour, points...)
	case Thermometer, SlowThermometer:
		p.Line(0.3, colour, points...)
	default:
		if c.Kind.Layout() == Line {
			p.Line(0.24, colour, points...)
		}
	}
}

func (p painter) arrowhead(tip, from draw.Point, size, width float64, colour draw.Color) {
	p.Line(width, colour, along(tip, from, size, 0.8*size), tip, along(tip, from, size, -0.8*size))
}

// bulbs draws the ends of lines, over any line that passes.
func (p painter) bulbs(c Clue) {
	colour := c.Kind.Colour()
	if c.Kind == Arrow {
		bulb := p.centres(c.Cells[:c.Number()]...)
		bulb = append(bulb, bulb[len(bulb)-1])
		p.Line(0.84, colour, bulb...)
		p.Line(0.73, draw.Paper, bulb...)
	}
	for _, at := range p.centres(c.MarkedEnds()...) {
		switch c.Kind {
		case Lockout:
			p.diamond(at, 0.48, colour)
			p.diamond(at, 0.41, draw.Paper)
		case Between, DoubleArrow:
			p.Disc(at, 0.42, colour)
			p.Disc(at, 0.36, draw.Paper)
		default:
			p.Disc(at, 0.39, colour)
		}
	}
}

func (p painter) diamond(at draw.Point, radius float64, colour draw.Color) {
	p.Polygon(colour, draw.Point{X: at.X - radius, Y: at.Y}, draw.Point{X: at.X, Y: at.Y - radius},
		draw.Point{X: at.X + radius, Y: at.Y}, draw.Point{X: at.X, Y: at.Y + radius})
}

// walls rules a heavy line between regions. A Latin square's regions are its rows, and need none.
func (p painter) walls() {
	if rows, _, regions := p.Houses(); slices.EqualFunc(rows, regions, slices.Equal) {
		return
	}
	for _, pair := range p.pairs(sideSteps[:2]) {
		if at := p.centres(pair...); p.Regions[pair[0]] != p.Regions[pair[1]] {
			p.Line(0.06, draw.Ink, along(at[0], at[1], 0.5, -0.5), along(at[0], at[1], 0.5, 0.5))
		}
	}
}

func (p painter) legend() {
	const size, lineHeight, letterWidth = 0.3, 0.45, 0.55
	var lines []string
	for _, c := range p.Clues {
		if len(p.Footprint(c)) > 0 {
			continue
		}
		rule := strings.TrimSuffix(strings.TrimPrefix(forms[c.Kind].noun, "rule that "), " rule")
		if last := len(lines) - 1; last >= 0 && float64(len(lines[last])+len(rule)+2)*size*letterWidth < p.Width {
			lines[last] += ", " + rule
		} else {
			lines = append(lines, rule)
		}
	}
	for _, line := range lines {
		p.Height += lineHeight
		p.Text(draw.Point{X: p.Width / 2, Y: p.Height - size/2}, line, draw.Style{Size: size, Color: draw.Ink})
	}
}
