// Package nonogram paints a picture from the lengths of the filled runs in each
// of its rows and columns. The puzzle is also known as Paint by Numbers,
// Picross, Griddlers and Hanjie.
package nonogram

import "github.com/cluesat/cluesat"

// Puzzle has for its answers the pictures that fit the clues.
var Puzzle = &cluesat.Puzzle[Clues, Picture]{
	Info: cluesat.Info{
		Name:    "nonogram",
		Summary: "paint the picture",
		Layout:  cluesat.Layout{Style: cluesat.Few, None: "No solution", Spaced: true},
		Help: cluesat.Help{
			Rules: "Each clue lists the lengths of the filled runs in its row or column, in order, with at least one empty cell between runs.",
			Input: "`M N`, the numbers of rows and columns; then M row clues from the top and N column clues from the left, a clue a line, `0` for a line with no run. " +
				"Files in the `.non`, webpbn `.xml`, `.cwd`, `.mk`, `.nin` and tournament formats are read too, if they are black and white.",
			Output:   "M lines of N characters, `#` for a filled cell and a space for an empty one, or `No solution`. Up to 10 solutions are printed, with an empty line between them.",
			Limits:   "500 rows and 500 columns.",
			Encoding: "A variable for each cell, and one for each run and place that says the run starts there or later. The cells within a run are filled, and those between runs are empty.",
			Size:     "The width and height, 30 by default. The puzzle has exactly one solution. With `--from`, the frame that the picture is shrunk to fit.",
			Example:  "5 5\n1 1\n5\n5\n3\n1\n2\n4\n4\n4\n2",
		},
		GenerateFlags: []cluesat.Flag{
			{Name: fromFlag, Value: "PNG", Usage: "give the clues of this picture, a cell for each pixel, and say whether they are unique"},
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
	Native:      native,
	Pivots:      pivots,
	Cause:       cause,
	Fact:        fact,
	Draw:        picture,
	Generate:    generate,
	Sample:      sample,
}
