// Package checkers finds the captures that take the most pieces.
package checkers

import (
	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
)

// maxSize is the most squares on a side.
const maxSize = 26

// What a square may hold.
const (
	Empty = '.'
	White = 'O'
	Black = 'X'
)

// A Board is square, and lists its rows from the top.
type Board []string

// A Capture is the squares that a black piece visits. Row 0 is at the bottom.
type Capture []puzzlekit.Square

// Puzzle has for its answers the captures that take the most pieces.
var Puzzle = &cluesat.Puzzle[Board, Capture]{
	Info: cluesat.Info{
		Name:    "checkers",
		Summary: "find the longest capture",
		Layout:  cluesat.Layout{Style: cluesat.One, None: "Impossible"},
		Help: cluesat.Help{
			Rules: "A black piece captures by jumping diagonally, in any direction, over an adjacent white piece to the empty square " +
				"behind it, and may go on jumping. Each white piece is captured once, and the start square is empty once the piece " +
				"has left. Find a capture that takes the most pieces.",
			Input: "N, then N rows from the top, of `.` (empty), `O` (white) and `X` (black). Pieces may stand on squares of either colour.",
			Output: "The squares visited, joined by `-`, with a1 at the bottom left, or `Impossible`. " +
				"`count` counts the longest captures, and a capture and its reverse are two.",
			Limits: "N is at most 26.",
			Encoding: "A variable for each jump, and for each pair of jumps of which one follows the other. Separate loops are cut off " +
				"as they appear, or ranked away in an exported formula. Parity at each square tells the solver which pieces must be missed.",
			Size:    "N, 12 by default.",
			Example: "5\n.....\n.O.O.\n....X\n.O.O.\nX....\n",
		},
	},
	Parse:       parse,
	Spell:       spell,
	Format:      format,
	Check:       check,
	Model:       model,
	Read:        read,
	Validate:    validate,
	ParseAnswer: parseAnswer,
	Cost:        cost,
	Size:        size,
	Native:      native,
	Total:       total,
	Pivots:      pivots,
	Cause:       cause,
	Fact:        fact,
	Draw:        picture,
	Generate:    generate,
	Sample:      sample,
}
