// Package assign matches a few rows with many columns for the greatest total
// gain, and counts the ways to do that.
package assign

import (
	"math"
	"slices"
)

// None stands for no row or no column.
const None = -1

// An Optimum is a best matching, and prices that prove it so. No price is
// negative, no pair gains more than its two prices, and all the prices add up to
// the matching's gain.
type Optimum struct {
	Match                   []int // by row: its column, or None
	RowPrices, ColumnPrices []int

	gains [][]int
}

// Best solves the problem with these gains, by row and then column, where 0 means
// that the two cannot be paired. There are from 1 to 32 rows.
//
// It is the Hungarian method (Kuhn 1955), and takes rows² × columns steps.
func Best(gains [][]int) *Optimum {
	// A row that stays single takes one of the spare columns at the end.
	rows, columns := len(gains), len(gains[0])
	o := &Optimum{RowPrices: make([]int, rows), ColumnPrices: make([]int, columns+rows+1), gains: gains}
	owner := slices.Repeat([]int{None}, len(o.ColumnPrices))
	for row := range rows {
		o.admit(row, owner)
	}
	o.ColumnPrices, o.Match = o.ColumnPrices[:columns], slices.Repeat([]int{None}, rows)
	for column, row := range owner[:columns] {
		if row != None && gains[row][column] > 0 {
			o.Match[row] = column
		}
	}
	return o
}

// slack returns how far a pair's gain falls short of its prices.
func (o *Optimum) slack(row, column int) int {
	slack := o.RowPrices[row] + o.ColumnPrices[column]
	if column < len(o.gains[row]) {
		slack -= o.gains[row][column]
	}
	return slack
}

// admit finds a column for one more row. It moves the prices just enough to open
// a chain of pairs without slack, along which other rows can make way.
func (o *Optimum) admit(newcomer int, owner []int) {
	var (
		gap     = slices.Repeat([]int{math.MaxInt}, len(owner)) // the least slack to a row on a chain
		before  = make([]int, len(owner))                       // the column that this row would leave
		reached = make([]bool, len(owner))
	)
	last := None
	for row := newcomer; row != None; row = owner[last] {
		nearest := None
		for column := range owner {
			if reached[column] {
				continue
			}
			if slack := o.slack(row, column); slack < gap[column] {
				gap[column], before[column] = slack, last
			}
			if nearest == None || gap[column] < gap[nearest] {
				nearest = column
			}
		}
		step := gap[nearest]
		o.RowPrices[newcomer] -= step
		for column := range owner {
			if reached[column] {
				o.RowPrices[owner[column]] -= step
				o.ColumnPrices[column] += step
			} else {
				gap[column] -= step
			}
		}
		last, reached[nearest] = nearest, true
	}
	for ; before[last] != None; last = before[last] {
		owner[last] = owner[before[last]]
	}
	owner[last] = newcomer
}
