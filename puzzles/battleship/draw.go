package battleship

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// center is the middle of a cell. The letters and numbers take a row and a column.
func center(c Cell) draw.Point { return draw.Center(c.Column+1, c.Row+1) }

func cellArea(c Cell) draw.Area {
	return draw.Area{X: float64(c.Column + 1), Y: float64(c.Row + 1), Width: 1, Height: 1}
}

// drawBoard draws the ruled and labelled board and its fleet in words, over the
// colour that fill gives each cell.
func drawBoard(in Instance, title string, fill func(Cell) draw.Color) *draw.Picture {
	p := &draw.Picture{Width: float64(in.Size + 1), Height: float64(in.rows() + 1), Title: title}
	for i := range in.area() {
		area := cellArea(in.cell(i))
		p.Rect(area.X, area.Y, area.Width, area.Height, fill(in.cell(i)))
	}
	p.Grid(draw.Point{X: 1, Y: 1}, in.Size, in.rows(), in.Size, in.rows())
	label := draw.Style{Size: 0.42, Color: draw.Ink}
	for column := range in.Size {
		p.Text(draw.Center(column+1, 0), string(rune('A'+column)), label)
	}
	for row := range in.rows() {
		p.Text(draw.Center(0, row+1), strconv.Itoa(row+1), label)
	}
	addCaption(p, fleetPhrases(in))
	return p
}

// addCaption makes a picture taller by some lines of text.
func addCaption(p *draw.Picture, phrases []string) {
	const phraseWidth, lineHeight, mostLines = 2.3, 0.5, 30
	p.Width = max(p.Width, phraseWidth+1)
	p.Height += lineHeight / 3
	perLine := max(int((p.Width-1)/phraseWidth), len(phrases)/mostLines, 1)
	for line := range slices.Chunk(phrases, perLine) {
		p.Text(draw.Point{X: (p.Width + 1) / 2, Y: p.Height + lineHeight/2}, strings.Join(line, " "), draw.Style{Size: 0.32, Color: draw.Ink})
		p.Height += lineHeight
	}
}

func drawSea(in Instance) *draw.Picture {
	return drawBoard(in, "Battleship", func(Cell) draw.Color { return draw.Paper.Blend(draw.Accent, 0.1) })
}

func drawShip(p *draw.Picture, s Ship, colour draw.Color) {
	const beam = 0.72
	p.Disc(center(s.Bow), beam/2, colour)
	if s.Length > 1 {
		p.Line(beam, colour, center(s.Bow), center(s.stern()))
	}
	for c := range s.cells() {
		p.Disc(center(c), 0.09, draw.Faint)
	}
}

// drawShots gives a miss a cross and a hit a disc, and greys a sunk ship.
func drawShots(p *draw.Picture, in Instance) *draw.Picture {
	const arm = 0.17
	for _, miss := range in.Misses {
		at := center(miss)
		p.Line(0.08, draw.Alert, draw.Point{X: at.X - arm, Y: at.Y - arm}, draw.Point{X: at.X + arm, Y: at.Y + arm})
		p.Line(0.08, draw.Alert, draw.Point{X: at.X - arm, Y: at.Y + arm}, draw.Point{X: at.X + arm, Y: at.Y - arm})
	}
	for _, sunk := range in.Sunk {
		drawShip(p, sunk, draw.Faint)
	}
	for i := range in.area() {
		if c := in.cell(i); in.isHit(c) {
			p.Disc(center(c), 0.22, draw.Alert)
		}
	}
	return p
}

func picture(in Instance, placement *Placement) *draw.Picture {
	p := drawSea(in)
	if placement != nil {
		for _, s := range *placement {
			drawShip(p, s, draw.Ink)
		}
	}
	return drawShots(p, in)
}

// drawMarks takes a mark for every cell. It joins no cells, since a ship may be unfinished.
func drawMarks(in Instance, marks []int) *draw.Picture {
	p, unfinished := drawSea(in), slices.Contains(marks, play.Undecided)
	for i, mark := range marks {
		if c := in.cell(i); mark == isShip {
			drawShip(p, Ship{Bow: c, Length: 1}, draw.Ink)
		} else if mark == isWater && unfinished {
			p.Disc(center(c), 0.07, draw.Accent)
		}
	}
	return drawShots(p, in)
}

// drawHeatMap writes in each unshot cell the chance of a hit, in percent. The shades
// span just the chances that occur, which on an open board are close together.
func drawHeatMap(in Instance, c Coverage) *draw.Picture {
	chances := map[Cell]float64{} // those above zero
	least, most := 1.0, 0.0
	for _, cell := range c.unshot {
		if count := c.Cells[cell.Row][cell.Column]; count.Sign() > 0 {
			chance, _ := new(big.Rat).SetFrac(count, c.Placements).Float64()
			chances[cell] = chance
			least, most = min(least, chance), max(most, chance)
		}
	}
	heat := func(cell Cell) float64 {
		if chances[cell] == 0 {
			return 0
		}
		return 1 - 0.9*(most-chances[cell])/max(most-least, 1e-9)
	}
	title := fmt.Sprintf("Battleship: the chance of a hit, in percent, over %v placements", c.Placements)
	p := drawBoard(in, title, func(cell Cell) draw.Color { return draw.Paper.Blend(draw.Accent, heat(cell)) })
	for _, cell := range c.Best() {
		p.Disc(center(cell), 0.43, draw.Ink)
	}
	for _, cell := range c.unshot {
		style := draw.Style{Size: 0.34, Color: draw.Ink}
		if heat(cell) > 0.65 {
			style.Color = draw.Paper
		}
		if chance, possible := chances[cell]; possible {
			p.Text(center(cell), percent(chance), style)
		}
	}
	return drawShots(p, in)
}

// percent rounds a chance, but never to a certainty that it is not.
func percent(chance float64) string {
	switch {
	case chance < 0.01:
		return "<1"
	case chance > 0.99 && chance < 1:
		return ">99"
	}
	return fmt.Sprintf("%.0f", 100*chance)
}
