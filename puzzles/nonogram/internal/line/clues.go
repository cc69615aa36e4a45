package line

// Clues returns the clues of a picture, whose cells are given row by row.
func Clues(width int, filled []bool) (rows, columns [][]int) {
	height := len(filled) / width
	rows, columns = make([][]int, height), make([][]int, width)
	// One array holds them all, since the setter asks again after each change.
	runs := make([]int, 0, 4*(width+height))
	clue := func(first, stride, length int) []int {
		begin, run := len(runs), 0
		for i := range length + 1 {
			if i < length && filled[first+i*stride] {
				run++
			} else if run > 0 {
				runs, run = append(runs, run), 0
			}
		}
		return runs[begin:len(runs):len(runs)]
	}
	for y := range rows {
		rows[y] = clue(y*width, 1, width)
	}
	for x := range columns {
		columns[x] = clue(x, width, height)
	}
	return rows, columns
}
