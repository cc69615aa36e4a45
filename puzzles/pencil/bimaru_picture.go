package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// beam is the width of a ship, in cells.
const beam = 0.72

func drawWater(p grid.Pen, _ grid.Clue, _ string) {
	for _, y := range []float64{-0.16, 0, 0.16} {
		p.Line(0.04, p.Ink, p.Off(-0.3, y+0.04), p.Off(-0.15, y-0.04), p.Off(0, y+0.04), p.Off(0.15, y-0.04), p.Off(0.3, y+0.04))
	}
}

func drawSegment(p grid.Pen, c grid.Clue, text string) {
	p.Disc(p.At, beam/2, p.Ink)
	switch c.Sign {
	case 'o':
	case '?':
		p.Write(text, 0.5, draw.Paper)
	case 'm':
		p.Bar(grid.Right, beam, beam, p.Ink)
	default:
		d := c.Direction()
		p.Moved(-beam/4*float64(d.X), -beam/4*float64(d.Y)).Bar(d, beam/2, beam, p.Ink)
	}
}
