// Package battleship places a fleet on a square board, clear of the missed
// shots and with no two ships touching. It also counts the placements, in all
// and for each cell.
package battleship

import (
	"fmt"
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/encode"
)

// The limits of an [Instance].
const (
	MaxSize   = 26        // cells a side, one for each letter
	MaxLength = 1000      // of a ship
	MaxShips  = 1_000_000 // of one length
)

// An Instance is a board, a fleet and the shots that missed.
type Instance struct {
	Size   int
	Fleet  []int  // how many ships there are of length 1, of length 2 and so on
	Misses []Cell // each once

	typed map[Cell]string // how the input spelled each miss
}

func only(in Instance, kept []bool) Instance {
	all := in.Misses
	in.Misses = nil
	for i, miss := range all {
		if kept[i] {
			in.Misses = append(in.Misses, miss)
		}
	}
	return in
}

// A Cell is a place on the board, counted from 0 at the top left.
type Cell struct{ Row, Column int }

// String names the cell as a shot is written, such as D2.
func (c Cell) String() string { return fmt.Sprintf("%c%d", 'A'+c.Column, c.Row+1) }

// A Placement says, row by row, which cells hold a ship.
type Placement [][]bool

// Puzzle has for its answers the placements of the fleet.
var Puzzle = &cluesat.Puzzle[Instance, Placement]{
	Info: cluesat.Info{
		Name:    "battleship",
		Summary: "place a fleet around missed shots",
		Layout:  cluesat.Layout{Style: cluesat.One, Spaced: true},
		Help: cluesat.Help{
			Rules: "Place straight ships on a square board so that none covers a missed shot and no two touch, " +
				"even at a corner. They may touch the edge. Ships of one length are interchangeable.",
			Input: "The size of the board; then, on one line, how many ships there are of length 1, of length 2 and so on; " +
				"then the missed shots, such as `D2`, with row 1 at the top. " +
				"Commas, semicolons, brackets and quotes may stand between them: `7, [4,1,2,0,1], ['A1','B2']`.",
			Output: "Any one placement, with `.` for water, `#` for ship and `!` for a miss, or nothing if there is none. " +
				"`count --cells` prints how many placements cover each cell, or draws that as a heat map.",
			Limits: "Boards up to 26×26. Counting takes up to 768 MiB, which holds the classic fleet up to 13×13, " +
				"or 11×11 with `--cells`.",
			Encoding: "A variable for each cell, and one for each place where a ship could lie. " +
				"Counts of the 2×2 windows that the fleet must meet prune crowded boards.",
			Size:    "The side of the board, 10 by default.",
			Example: "7\n4 1 2 0 1\nA1 B2 C3",
		},
		GenerateFlags: []cluesat.Flag{
			{Name: fillFlag, Value: "PERCENT", Usage: "how much of the board the ships and their margins take (default 50)"},
		},
		SurveyFlag: cluesat.Flag{Name: "cells", Usage: "for each cell, count the placements that cover it"},
	},
	Parse:       parse,
	Spell:       spell,
	Format:      format,
	Check:       check,
	Model:       model,
	Read:        read,
	Validate:    validate,
	ParseAnswer: parseAnswer,
	Size:        size,
	Encodings:   encode.Encodings{Cardinality: encode.Native, PseudoBoolean: encode.Native},
	Native:      native,
	Total:       total,
	Pivots:      pivots,
	Cause:       cause,
	Fact:        fact,
	Only:        only,
	Draw:        picture,
	Generate:    generate,
	Sample:      sample,
	Extras:      cluesat.Extras[Instance, Placement]{Survey: survey},
}

// cell returns the cell with the given place in reading order.
func (in Instance) cell(index int) Cell { return Cell{index / in.Size, index % in.Size} }

func (c Cell) on(size int) bool { return min(c.Row, c.Column) >= 0 && max(c.Row, c.Column) < size }

// inRows cuts the cells of a square board into its rows.
func inRows[T any](cells []T, size int) [][]T {
	return slices.AppendSeq(make([][]T, 0, size), slices.Chunk(cells, size))
}

func emptyPlacement(size int) Placement { return inRows(make([]bool, size*size), size) }

// holds is false off the board.
func (p Placement) holds(c Cell) bool { return c.on(len(p)) && p[c.Row][c.Column] }
