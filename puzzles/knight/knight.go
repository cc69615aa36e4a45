// Package knight finds knight's tours of a rectangular board.
package knight

import (
	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/puzzlekit"
)

// maxSide is the longest side that a board may have.
const maxSide = 2000

// An Instance asks for a tour of a board of Width columns and Height rows.
type Instance struct {
	Width, Height int

	// Start is the first square, or nil if any will do.
	Start *puzzlekit.Square

	// Closed asks that the last square be one move from the first.
	Closed bool
}

// A Tour is every square, in the order of the knight's visits.
type Tour = []puzzlekit.Square

// Puzzle has for its answers the tours of the board.
var Puzzle = &cluesat.Puzzle[Instance, Tour]{
	Info: cluesat.Info{
		Name:    "knight",
		Summary: "visit every square once with a knight",
		Layout:  cluesat.Layout{Style: cluesat.One, None: "No solution"},
		Help: cluesat.Help{
			Rules: "A knight visits every square once. A closed tour ends one move from its start.",
			Input: "`X Y`, the width and the height, then optionally a start square, then optionally the word `closed`. " +
				"The square `a1` is at the bottom left, and the columns after `z` are `aa`, `ab` and so on.",
			Output: "The squares in order on one line, or `No solution`. `count` counts open tours in each direction, " +
				"from the start or else from all squares, and closed tours once for each cycle.",
			Limits: "Sides of up to 2000. Counting reaches 6 by 7 for open tours and 6 by 8 for closed ones, " +
				"and much longer boards that are up to 5 wide.",
			Encoding: "A variable for each move, and two moves at each square. A live solver has the cycles that this leaves " +
				"merged or cut; an exported formula numbers the squares along the tour instead. " +
				"Counting the moves by the colour of their squares refutes most impossible tours. " +
				"To count, one model stands for a tour and its mirror images.",
			Size:    "The board, 8x8 by default. It gets a random start that has a tour, if any does.",
			Example: "8 8 d4 closed",
		},
		GenerateFlags: []cluesat.Flag{{Name: closedFlag, Usage: "ask for a closed tour"}},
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
	Draw:        picture,
	Generate:    generate,
	Sample:      sample,
}
