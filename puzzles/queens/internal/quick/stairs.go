// Package quick finds placements of queens on boards of any size without
// backtracking. A placement is its squares in column order, counted from 0.
package quick

import "image"

// Stairs returns a placement of n queens on n by n squares, or nil for n = 2
// and 3, which have none. The queens climb by knight's moves, on every second
// row and then on the rows between, which needs a small correction when n is 2
// or 3 modulo 6.
func Stairs(n int) []image.Point {
	if n == 2 || n == 3 {
		return nil
	}
	queens := make([]image.Point, 0, n)
	place := func(rows ...int) {
		for _, row := range rows {
			queens = append(queens, image.Pt(len(queens), row))
		}
	}
	climb := func(from int) {
		for row := from; row < n; row += 2 {
			place(row)
		}
	}
	switch n % 6 {
	case 2:
		climb(1)
		place(2, 0)
		climb(6)
		place(4)
	case 3:
		climb(3)
		place(1)
		climb(4)
		place(0, 2)
	default:
		climb(1)
		climb(0)
	}
	return queens
}
