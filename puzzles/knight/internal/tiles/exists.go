package tiles

import "image"

// Closes reports whether the board has a closed tour, by Schwenk's theorem.
func Closes(board image.Point) bool {
	short, long := min(board.X, board.Y), max(board.X, board.Y)
	switch {
	case short%2 == 1 && long%2 == 1:
		return false
	case short == 3:
		return long >= 10
	}
	return short >= 5
}

// Starts reports whether the board has an open tour from start.
func Starts(board, start image.Point) bool {
	if board.X < board.Y {
		board, start = transposed(board), transposed(start)
	}
	if board.X*board.Y%2 == 1 && (start.X+start.Y)%2 == 1 {
		return false // colours alternate, so the more common one comes first and last
	}
	switch board.Y {
	case 1, 2:
		return board.X == 1
	case 3:
		return startsOnThreeRows(board.X, start)
	case 4:
		return board.X >= 5 && (start.Y == 0 || start.Y == 3)
	}
	return true
}

func startsOnThreeRows(width int, start image.Point) bool {
	switch width {
	case 3, 5, 6:
		return false
	case 4:
		return start.X == 0 || start.X == 3
	case 7:
		return start != image.Pt(3, 1)
	case 8:
		return start != image.Pt(2, 1) && start != image.Pt(5, 1)
	}
	return true
}

func transposed(p image.Point) image.Point { return image.Pt(p.Y, p.X) }
