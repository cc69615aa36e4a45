// Package queens places queens on a rectangular board so that no two share a
// row, a column or a diagonal.
package queens

import (
	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/puzzlekit"
)

// maxSide is the longest side that a board may have.
const maxSide = 1_000_000

// An Instance asks for Queens queens on a board of Width columns and Height rows.
type Instance struct {
	Width, Height, Queens int
}

// A Placement is the queens' squares in column order.
type Placement = []puzzlekit.Square

// Puzzle has for its answers the placements of the queens.
var Puzzle = &cluesat.Puzzle[Instance, Placement]{
	Info: cluesat.Info{
		Name:    "queens",
		Summary: "place queens so that none attacks another",
		Layout:  cluesat.Layout{Style: cluesat.CountThenAll, None: "0"},
		Help: cluesat.Help{
			Rules: "Place queens so that no two share a row, a column or a diagonal. " +
				"Rotations and mirror images count as different.",
			Input: "One puzzle a line. `X Y` asks for eight queens on a board X wide and Y high, " +
				"`X Y K` for K queens, and one number `N` for N queens on N by N.",
			Output: "The number of placements, then each on a line as its squares in column order, such as `a2 b4 c1 d3`. " +
				"The columns after `z` are `aa`, `ab` and so on. If `--limit L` cuts the list short, the first line is `at least L`.",
			Limits: "Sides of up to 1,000,000 for a few placements. Counting is practical up to about 20 queens on 20 by 20, " +
				"and needs `--part` or much patience beyond.",
			Encoding: "A variable for each square, with at most one queen on each line and the right number of columns in use. " +
				"To list them all, the solver finds one placement of each set of mirror images, case by case for the middle columns.",
			Size:    "The board, 8x8 by default. It gets as many queens as its shorter side.",
			Example: "6",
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
	Size:        size,
	Encodings:   encode.Encodings{Cardinality: encode.Native},
	Native:      native,
	Total:       total,
	Pivots:      pivots,
	Cause:       cause,
	Fact:        fact,
	Draw:        picture,
	Generate:    generate,
	Sample:      sample,
	Extras:      cluesat.Extras[Instance, Placement]{Images: images, TooMany: tooMany},
}
