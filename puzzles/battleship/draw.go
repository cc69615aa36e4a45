package battleship

import (
	"fmt"
	"math/big"
	"strconv"

	"github.com/cluesat/cluesat/puzzlekit/draw"
)

// center is the middle of a cell. The letters and numbers take a row and a column.
func center(c Cell) draw.Point { return draw.Center(c.Column+1, c.Row+1) }

// drawBoard draws the ruled and labelled board and its misses, over the colour
// that fill gives each cell.
func drawBoard(in Instance, title string, fill func(Cell) draw.Color) *draw.Picture {
	side := float64(in.Size + 1)
	p := &draw.Picture{Width: side, Height: side, Title: title}
	for i := range in.Size * in.Size {
		c := in.cell(i)
		p.Rect(float64(c.Column+1), float64(c.Row+1), 1, 1, fill(c))
	}
	p.Grid(draw.Point{X: 1, Y: 1}, in.Size, in.Size, in.Size, in.Size)
	label := draw.Style{Size: 0.42, Color: draw.Ink}
	for i := range in.Size {
		p.Text(draw.Center(i+1, 0), string(rune('A'+i)), label)
		p.Text(draw.Center(0, i+1), strconv.Itoa(i+1), label)
	}
	for _, miss := range in.Misses {
		const arm = 0.17
		at := center(miss)
		p.Line(0.08, draw.Alert, draw.Point{X: at.X - arm, Y: at.Y - arm}, draw.Point{X: at.X + arm, Y: at.Y + arm})
		p.Line(0.08, draw.Alert, draw.Point{X: at.X - arm, Y: at.Y + arm}, draw.Point{X: at.X + arm, Y: at.Y - arm})
	}
	return p
}

func picture(in Instance, placement *Placement) *draw.Picture {
	const beam = 0.72
	sea := draw.Paper.Blend(draw.Accent, 0.1)
	p := drawBoard(in, "Battleship", func(Cell) draw.Color { return sea })
	if placement == nil {
		return p
	}
	for bow, stern := range placement.ships() {
		p.Disc(center(bow), beam/2, draw.Ink)
		if stern != bow {
			p.Line(beam, draw.Ink, center(bow), center(stern))
		}
	}
	for c := range placement.cells() {
		p.Disc(center(c), 0.09, draw.Faint)
	}
	return p
}

// drawHeatMap writes in each cell the chance of a hit, in percent. The shades
// span just the chances that occur, which on an open board are close together.
func drawHeatMap(in Instance, c Coverage) *draw.Picture {
	chances := map[Cell]float64{} // those above zero
	least, most := 1.0, 0.0
	for row, counts := range c.Cells {
		for column, count := range counts {
			if count.Sign() > 0 {
				chance, _ := new(big.Rat).SetFrac(count, c.Placements).Float64()
				chances[Cell{row, column}] = chance
				least, most = min(least, chance), max(most, chance)
			}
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
	for i := range in.Size * in.Size {
		cell, style := in.cell(i), draw.Style{Size: 0.34, Color: draw.Ink}
		if heat(cell) > 0.65 {
			style.Color = draw.Paper
		}
		if chance, possible := chances[cell]; possible {
			p.Text(center(cell), percent(chance), style)
		}
	}
	return p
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
