package nonogram

import (
	"iter"
	"slices"
	"strconv"

	"github.com/cluesat/cluesat/puzzles/nonogram/internal/line"
)

// The limits of a puzzle.
const (
	maxSide    = 500 // rows, and columns
	maxColours = 32  // besides the background
)

// A clue that is too long for its line is a puzzle with no solution, and is
// accepted up to these limits.
const (
	maxRun  = 1_000_000
	maxRuns = 1000
)

// Clues are a puzzle: the lengths of the runs in each row from the top, and in
// each column from the left. A line with no run has an empty clue.
type Clues struct {
	Rows, Columns [][]int

	// A coloured puzzle has a palette, which starts with the background, and
	// gives each run its place in that. Black and white needs none of the three.
	Palette                   []Colour
	RowColours, ColumnColours [][]uint8

	typed []string // the rows and then the columns, as they were in the input
}

// A Picture gives the colour of each cell, row by row: 0 for an empty one, and
// in black and white 1 for a filled one.
type Picture []uint8

// A clue is one row or column. Its cell i is number first+i*stride of a Picture.
type clue struct {
	line.Clue
	column                bool
	index                 int
	first, stride, length int
}

// newClues returns the puzzle of these lines, less the colours that they do not
// use. With just one left, it is black and white.
func newClues(rows, columns []line.Clue, palette []Colour) Clues {
	lines := slices.Concat(rows, columns)
	var numbers [256]uint8 // in the new palette
	for _, l := range lines {
		for _, colour := range l.Colours {
			numbers[colour] = 1
		}
	}
	used := []Colour{palette[0]}
	for old, colour := range palette {
		if numbers[old] > 0 {
			numbers[old], used = uint8(len(used)), append(used, colour)
		}
	}
	lengths, colours := make([][]int, len(lines)), make([][]uint8, len(lines))
	for i, l := range lines {
		for j, old := range l.Colours {
			l.Colours[j] = numbers[old]
		}
		lengths[i], colours[i] = l.Lengths, l.Colours
	}
	height := len(rows)
	c := Clues{Rows: lengths[:height:height], Columns: lengths[height:]}
	if len(used) > 2 {
		c.Palette, c.RowColours, c.ColumnColours = withDistinctMarks(used), colours[:height:height], colours[height:]
	}
	return c
}

// cluesOf returns the puzzle that a picture solves.
func cluesOf(width int, p Picture, palette []Colour) Clues {
	rows, columns := line.Clues(width, p)
	return newClues(rows, columns, palette)
}

// line returns a row, or a column if i is past the rows.
func (c Clues) line(i int) clue {
	width, height := len(c.Columns), len(c.Rows)
	l, lengths, colours := clue{index: i, first: i * width, stride: 1, length: width}, c.Rows, c.RowColours
	if x := i - height; x >= 0 {
		l, lengths, colours = clue{column: true, index: x, first: x, stride: width, length: height}, c.Columns, c.ColumnColours
	}
	l.Lengths = lengths[l.index]
	if c.coloured() {
		l.Colours = colours[l.index]
	}
	return l
}

// all yields the rows and then the columns.
func (c Clues) all() iter.Seq2[int, clue] {
	return func(yield func(int, clue) bool) {
		for i := 0; i < len(c.Rows)+len(c.Columns) && yield(i, c.line(i)); {
			i++
		}
	}
}

// grid returns the puzzle with every cell unknown, for line solving.
func (c Clues) grid() *line.Grid {
	lines := make([]line.Clue, len(c.Rows)+len(c.Columns))
	for i, l := range c.all() {
		lines[i] = l.Clue
	}
	return line.NewGrid(lines[:len(c.Rows)], lines[len(c.Rows):])
}

func (c Clues) cells() int { return len(c.Rows) * len(c.Columns) }

// places returns how many moves all the runs have, if no cell is known.
func (c Clues) places() int {
	sum := 0
	for _, l := range c.all() {
		sum += len(l.Lengths) * max(l.slack(), 0)
	}
	return sum
}

// totals returns, by colour, how many cells the rows fill, and how many the columns.
func (c Clues) totals() (inRows, inColumns [maxColours + 1]int) {
	for _, l := range c.all() {
		sums := &inRows
		if l.column {
			sums = &inColumns
		}
		for j, length := range l.Lengths {
			sums[l.Colour(j)] += length
		}
	}
	return inRows, inColumns
}

func (c Clues) balanced() bool {
	inRows, inColumns := c.totals()
	return inRows == inColumns
}

func (l clue) name() string {
	if l.column {
		return "column " + strconv.Itoa(l.index+1)
	}
	return "row " + strconv.Itoa(l.index+1)
}

func (l clue) cell(i int) int { return l.first + i*l.stride }

// slack returns how many cells are left over when the runs are packed together.
func (l clue) slack() int {
	slack := l.length
	for j, length := range l.Lengths {
		slack -= length
		if j > 0 {
			slack -= l.Gap(j - 1)
		}
	}
	return slack
}
