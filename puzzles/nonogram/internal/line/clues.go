package line

// A Clue lists the runs of one line. Colours are numbered from 1.
type Clue struct {
	Lengths []int
	Colours []uint8 // nil if every run has colour 1
}

// Colour returns the colour of run j.
func (c Clue) Colour(j int) uint8 {
	if c.Colours == nil {
		return 1
	}
	return c.Colours[j]
}

// Gap returns how many empty cells must follow run j: none before a run of
// another colour, and otherwise one, which for the last run may lie off the grid.
func (c Clue) Gap(j int) int {
	if j+1 < len(c.Colours) && c.Colours[j] != c.Colours[j+1] {
		return 0
	}
	return 1
}

// Clues returns the clues of a picture, which gives the colour of each cell,
// row by row, with 0 for an empty one.
func Clues(width int, picture []uint8) (rows, columns []Clue) {
	height := len(picture) / width
	rows, columns = make([]Clue, height), make([]Clue, width)
	// One pair of arrays holds them all, since the setter asks again after each change.
	all := Clue{make([]int, 0, 4*(width+height)), make([]uint8, 0, 4*(width+height))}
	for y := range rows {
		rows[y] = all.extend(picture[y*width:], 1, width)
	}
	for x := range columns {
		columns[x] = all.extend(picture[x:], width, height)
	}
	return rows, columns
}

// extend appends the runs of every stride-th cell of a picture, and returns those runs.
func (c *Clue) extend(picture []uint8, stride, length int) Clue {
	begin, previous := len(c.Lengths), uint8(0)
	for i := range length {
		colour := picture[i*stride]
		switch colour {
		case 0:
		case previous:
			c.Lengths[len(c.Lengths)-1]++
		default:
			c.Lengths, c.Colours = append(c.Lengths, 1), append(c.Colours, colour)
		}
		previous = colour
	}
	end := len(c.Lengths)
	return Clue{c.Lengths[begin:end:end], c.Colours[begin:end:end]}
}

// Solve narrows each cell to the colours that it has in some way of completing
// the line, and reports whether the line can be completed at all. No cell or
// run may have a colour above the given one.
func (c Clue) Solve(cells []Cell, colours int) bool {
	a := newAutomaton(c, colours)
	return a.solve(cells, new(trace), false)
}
