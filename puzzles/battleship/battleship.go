// Package battleship places a fleet on a board so that it agrees with the shots of
// a game. It also counts the placements, in all and for each cell.
package battleship

import (
	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/encode"
)

// Puzzle has for its answers the placements of the fleet.
var Puzzle = &cluesat.Puzzle[Instance, Placement]{
	Info: cluesat.Info{
		Name:    "battleship",
		Summary: "place a fleet around missed shots",
		Layout:  cluesat.Layout{Style: cluesat.One, Spaced: true},
		Help: cluesat.Help{
			Rules: "Place straight ships on a board so that they cover every hit and no miss, and no two touch, " +
				"even at a corner, unless the game allows it. They may touch the edge. Ships of one length are interchangeable.",
			Input: "The size of the board, such as `10`, or `12x8` for 12 columns and 8 rows; then, on one line, how many ships there are of length 1, of length 2 and so on; " +
				"then the missed shots, such as `D2`, with row 1 at the top. " +
				"A line `hit B2 E7` gives cells that hold a ship, `sunk B2 C2` one whole ship of the fleet, and `touching` lets ships touch. " +
				"Commas, semicolons, brackets and quotes may stand between them: `7, [4,1,2,0,1], ['A1','B2']`.",
			Output: "Any one placement, with `.` for water, `#` for ship and `!` for a miss, or nothing if there is none. " +
				"Where ships may touch, a last line lists them, as in `A1-A3 B1`. " +
				"`count --cells` prints how many placements cover each cell, or draws that as a heat map.",
			Limits: "Boards up to 26×26. Counting takes up to 768 MiB, which holds the classic fleet up to 13×13, " +
				"or 11×11 with `--cells`. Where ships may touch, it counts five ships up to 15×15, and the classic fleet up to 10×10, or 9×9 with `--cells`.",
			Encoding: "A variable for each cell, and one for each place where a ship could lie. " +
				"Counts of the 2×2 windows that the fleet must meet prune crowded boards. " +
				"To count, one model stands for all the ways to add the shortest ships, if those are few.",
			Size:    "The width and height, 10 by default.",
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
	Play:        board,
	Generate:    generate,
	Sample:      sample,
	Extras:      cluesat.Extras[Instance, Placement]{Survey: survey, Describe: describe},
}
