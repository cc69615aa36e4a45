package benchmarks

import (
	"cmp"
	"math"
	"slices"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/battleship"
	"github.com/cluesat/cluesat/puzzles/knight"
	"github.com/cluesat/cluesat/puzzles/nonogram"
	"github.com/cluesat/cluesat/puzzles/queens"
	"github.com/cluesat/cluesat/puzzles/sudoku"
)

func boardTranslators() []translator {
	return []translator{
		translatorOf(sudoku.Puzzle, translateSudoku),
		translatorOf(nonogram.Puzzle, translateNonogram),
		translatorOf(battleship.Puzzle, translateBattleship),
		translatorOf(queens.Puzzle, translateQueens),
		translatorOf(knight.Puzzle, translateKnight),
	}
}

// x holds the digit of each cell. It may leave out the givens.
func translateSudoku(in sudoku.Instance) translation[sudoku.Grid] {
	if !in.IsClassic() {
		return translation[sudoku.Grid]{}
	}
	side := in.Givens.Side()
	boxHeight := int(math.Sqrt(float64(side)))
	for side%boxHeight != 0 {
		boxHeight--
	}
	given := slices.Collect(slices.Chunk(each(in.Givens, func(digit uint8) int { return int(digit) }), side))
	return translation[sudoku.Grid]{
		data{"side": side, "boxheight": boxHeight, "boxwidth": side / boxHeight, "given": given},
		len(in.Givens),
		func(x []int) sudoku.Grid {
			grid := make(sudoku.Grid, len(x))
			for cell, digit := range x {
				grid[cell] = cmp.Or(uint8(digit), in.Givens[cell])
			}
			return grid
		},
	}
}

// x is 1 for each filled cell.
func translateNonogram(c nonogram.Clues) translation[nonogram.Picture] {
	if c.Palette != nil {
		return translation[nonogram.Picture]{}
	}
	return translation[nonogram.Picture]{
		data{"height": len(c.Rows), "width": len(c.Columns), "rows": padded(c.Rows), "columns": padded(c.Columns)},
		len(c.Rows) * len(c.Columns),
		func(x []int) nonogram.Picture { return each(x, func(n int) uint8 { return uint8(n % 2) }) }, // empty is 0 or 2
	}
}

// x is 1 for each cell that holds a ship.
func translateBattleship(in battleship.Instance) translation[battleship.Placement] {
	if in.Touching || len(in.Hits)+len(in.Sunk) > 0 || cmp.Or(in.Height, in.Size) != in.Size {
		return translation[battleship.Placement]{}
	}
	miss := zeros(in.Size, in.Size)
	for _, cell := range in.Misses {
		miss[cell.Row][cell.Column] = 1
	}
	return translation[battleship.Placement]{
		data{"side": in.Size, "fleet": padded([][]int{in.Fleet})[0], "miss": miss},
		in.Size * in.Size,
		func(x []int) battleship.Placement {
			return battleship.ShipsIn(slices.Collect(slices.Chunk(each(x, isOne), in.Size)))
		},
	}
}

// x holds the row of each column's queen, or 0.
func translateQueens(in queens.Instance) translation[queens.Placement] {
	return translation[queens.Placement]{
		data{"width": in.Width, "height": in.Height, "queens": in.Queens},
		in.Width,
		func(x []int) (placement queens.Placement) {
			for column, row := range x {
				if row != 0 {
					placement = append(placement, puzzlekit.Square{Column: column, Row: row - 1})
				}
			}
			return placement
		},
	}
}

// x holds the node after each on a cycle. The squares are numbered from 1, the
// remotest first, so that a solver that takes the least follows Warnsdorff's
// lead. An open tour is closed by one more node, which leads to any of the starts.
func translateKnight(in knight.Instance) translation[knight.Tour] {
	var squares []puzzlekit.Square
	for i := range in.Width * in.Height {
		squares = append(squares, puzzlekit.Square{Column: i % in.Width, Row: i / in.Width})
	}
	remoteness := func(q puzzlekit.Square) float64 {
		return math.Hypot(float64(2*q.Column+1-in.Width), float64(2*q.Row+1-in.Height))
	}
	slices.SortStableFunc(squares, func(a, b puzzlekit.Square) int { return cmp.Compare(remoteness(b), remoteness(a)) })
	number := make(map[puzzlekit.Square]int)
	for i, q := range squares {
		number[q] = i + 1
	}
	moves, starts := make([][]int, len(squares)), make([]int, len(squares))
	first, extra := 1, len(squares)+1
	if in.Start != nil {
		first = number[*in.Start]
	}
	for i, q := range squares {
		for _, leap := range [][2]int{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}} {
			next := number[puzzlekit.Square{Column: q.Column + leap[0], Row: q.Row + leap[1]}]
			// A closed tour counts in one direction, so it leaves the first corner one way.
			if next != 0 && (!in.Closed || i > 0 || len(moves[i]) == 0) {
				moves[i] = append(moves[i], next)
			}
		}
		if !in.Closed {
			moves[i] = append(moves[i], extra)
			if in.Start == nil || i+1 == first {
				starts[i] = 1
			}
		}
	}
	nodes := extra
	if in.Closed {
		nodes--
	}
	return translation[knight.Tour]{
		data{"nodes": nodes, "moves": padded(moves), "starts": starts},
		nodes,
		func(x []int) (tour knight.Tour) {
			node := first
			if !in.Closed {
				node = x[extra-1]
			}
			for ; 0 < node && node < extra && len(tour) < len(squares); node = x[node-1] {
				tour = append(tour, squares[node-1])
			}
			return tour
		},
	}
}
