// Package shape is the geometry of a sudoku grid. Cells are numbered row by row.
package shape

// The smallest and the largest side of a grid.
const (
	MinSide = 4
	MaxSide = 36
)

// A Shape is the size of a grid's boxes, which fixes the size of the grid.
type Shape struct{ BoxHeight, BoxWidth int }

// A Place is a digit, from 1, in a cell.
type Place struct {
	Cell  int
	Digit uint8
}

// Classic is the 9×9 grid.
func Classic() Shape { return Shape{3, 3} }

// Of returns the shape for a side, with boxes as near to square as they can be
// and never higher than wide. It fails if the side is prime or out of range.
func Of(side int) (s Shape, ok bool) {
	if side < MinSide || side > MaxSide {
		return Shape{}, false
	}
	for height := 2; height*height <= side; height++ {
		if side%height == 0 {
			s, ok = Shape{height, side / height}, true
		}
	}
	return s, ok
}

// Side is the number of rows, of columns, of boxes and of digits.
func (s Shape) Side() int { return s.BoxHeight * s.BoxWidth }

// Cells is the number of cells.
func (s Shape) Cells() int { return s.Side() * s.Side() }

// AllDigits is the set of all digits, with bit 0 for the digit 1.
func (s Shape) AllDigits() uint64 { return 1<<s.Side() - 1 }

// HousesOf numbers a cell's row, column and box as Houses does.
func (s Shape) HousesOf(cell int) [3]int {
	side := s.Side()
	row, column := cell/side, cell%side
	return [3]int{row, side + column, 2*side + row/s.BoxHeight*s.BoxHeight + column/s.BoxWidth}
}

// Houses lists the cells of each row, then each column, then each box.
func (s Shape) Houses() [][]int {
	houses := make([][]int, 3*s.Side())
	for i := range houses {
		houses[i] = make([]int, 0, s.Side())
	}
	for cell := range s.Cells() {
		for _, house := range s.HousesOf(cell) {
			houses[house] = append(houses[house], cell)
		}
	}
	return houses
}
