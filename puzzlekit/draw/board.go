package draw

import (
	"strconv"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

// Grid rules a grid of cells with its top left at corner. The frame is heavy,
// and so is the line after each block of blockWidth by blockHeight cells.
func (p *Picture) Grid(corner Point, columns, rows, blockWidth, blockHeight int) {
	rule := func(everyX, everyY int, weight float64, color Color) {
		width, height := float64(columns), float64(rows)
		for x := 0; x < columns+everyX; x += everyX {
			p.Rect(corner.X+min(float64(x), width)-weight/2, corner.Y-weight/2, weight, height+weight, color)
		}
		for y := 0; y < rows+everyY; y += everyY {
			p.Rect(corner.X-weight/2, corner.Y+min(float64(y), height)-weight/2, width+weight, weight, color)
		}
	}
	rule(1, 1, 0.025, Faint)
	rule(max(blockWidth, 1), max(blockHeight, 1), 0.06, Ink)
}

// A Board is a picture of a chessboard, with a1 dark at the bottom left.
type Board struct {
	*Picture
	rows int
}

// Chessboard returns a board with its columns and rows named along two sides.
func Chessboard(columns, rows int) Board {
	b := Board{&Picture{Width: float64(columns + 1), Height: float64(rows + 1)}, rows}
	if b.tooLarge() {
		return b
	}
	b.Rect(1, 0, float64(columns), float64(rows), Light)
	style := Style{Size: 0.36, Color: Ink}
	for column := range columns {
		for row := column % 2; row < rows; row += 2 {
			b.Rect(float64(column+1), float64(rows-1-row), 1, 1, Dark)
		}
		name := puzzlekit.Square{Column: column}.String()
		b.Text(Center(column+1, rows), strings.TrimSuffix(name, "1"), style)
	}
	for row := range rows {
		b.Text(Center(0, rows-1-row), strconv.Itoa(row+1), style)
	}
	return b
}

// At returns the middle of a square.
func (b Board) At(q puzzlekit.Square) Point { return Center(q.Column+1, b.rows-1-q.Row) }
