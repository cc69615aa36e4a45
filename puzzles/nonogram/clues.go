package nonogram

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// MaxSide is the most rows, and the most columns, that a puzzle may have.
const MaxSide = 500

// A clue that is too long for its line is a puzzle with no solution, and is
// accepted up to these limits.
const (
	maxRun  = 1_000_000
	maxRuns = 1000
)

// Clues are a puzzle: the lengths of the filled runs in each row from the top,
// and in each column from the left. A line with no run has an empty clue.
type Clues struct {
	Rows, Columns [][]int

	typed []string // the rows and then the columns, as they were in the input
}

// A Picture tells which cells are filled, row by row.
type Picture []bool

// A clue is one row or column. Its cell i is number first+i*stride of a Picture.
type clue struct {
	runs                  []int
	column                bool
	index                 int
	first, stride, length int
}

// all yields the rows and then the columns.
func (c Clues) all() iter.Seq2[int, clue] {
	width, height := len(c.Columns), len(c.Rows)
	return func(yield func(int, clue) bool) {
		for y, runs := range c.Rows {
			if !yield(y, clue{runs, false, y, y * width, 1, width}) {
				return
			}
		}
		for x, runs := range c.Columns {
			if !yield(height+x, clue{runs, true, x, x, width, height}) {
				return
			}
		}
	}
}

func (c Clues) cells() int { return len(c.Rows) * len(c.Columns) }

// places returns how many moves all the runs have, if no cell is known.
func (c Clues) places() int {
	sum := 0
	for _, l := range c.all() {
		sum += len(l.runs) * max(l.slack(), 0)
	}
	return sum
}

func (l clue) name() string {
	if l.column {
		return "column " + strconv.Itoa(l.index+1)
	}
	return "row " + strconv.Itoa(l.index+1)
}

// slack returns how many cells are left over when the runs are packed together.
func (l clue) slack() int { return l.length - filledBy(l.runs) - max(len(l.runs)-1, 0) }

// filledBy returns how many cells some clues fill.
func filledBy(clues ...[]int) int {
	sum := 0
	for _, runs := range clues {
		for _, length := range runs {
			sum += length
		}
	}
	return sum
}

func spellRuns(runs []int) string {
	if len(runs) == 0 {
		return "0"
	}
	return strings.Trim(fmt.Sprint(runs), "[]")
}

// quote returns clue number i as it was typed, if it was.
func (c Clues) quote(i int, l clue) string {
	if len(c.typed) == len(c.Rows)+len(c.Columns) && c.typed[i] != "" {
		return c.typed[i]
	}
	return spellRuns(l.runs)
}
