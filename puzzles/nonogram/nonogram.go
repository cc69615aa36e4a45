// Package nonogram paints a picture from the lengths of the filled runs in each
// of its rows and columns, in black and white or in colour. The puzzle is also
// known as Paint by Numbers, Picross, Griddlers and Hanjie.
package nonogram

import "github.com/cluesat/cluesat"

const name = "nonogram"

// Puzzle has for its answers the pictures that fit the clues.
var Puzzle = &cluesat.Puzzle[Clues, Picture]{
	Info: cluesat.Info{
		Name:    name,
		Summary: "paint the picture",
		Layout:  cluesat.Layout{Style: cluesat.Few, None: "No solution", Spaced: true},
		Help: cluesat.Help{
			Rules: "Each clue lists the lengths of the filled runs in its row or column, in order, with at least one empty cell between runs. " +
				"In a coloured puzzle each run has a colour, and runs of different colours may touch.",
			Input: "`M N`, the numbers of rows and columns; then M row clues from the top and N column clues from the left, a clue a line, `0` for a line with no run. " +
				"A letter after a run gives its colour, as in `3r 1b`. " +
				"Files in the `.non`, webpbn `.xml`, `.g`, `.cwd`, `.mk`, `.nin`, JSON and tournament formats are read too, as are puzz.link links and Tatham's IDs.",
			Output:   "M lines of N characters, `#` or a colour's mark for a filled cell and a space for an empty one, or `No solution`. Up to 10 solutions are printed, with an empty line between them.",
			Limits:   "500 rows, 500 columns and 32 colours. A picture for `generate --from` may have 8192 pixels a side and 64 MB.",
			Encoding: "A variable for each cell and colour, and one for each run and place that says the run starts there or later. The cells within a run have its colour, and those between the runs of a colour do not.",
			Size:     "The width and height, 30 by default. The puzzle has exactly one solution. With `--from`, the frame that the picture is shrunk to fit.",
			Example:  "5 5\n1 1\n5\n5\n3\n1\n2\n4\n4\n4\n2",
		},
		GenerateFlags: generateFlags,
		Claims:        claims,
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
	Play:        board,
	Generate:    generate,
	Sample:      sample,
	Extras:      cluesat.Extras[Clues, Picture]{Route: route, Paint: paint, Describe: describe, Files: files},
}
