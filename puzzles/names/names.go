// Package names counts the strings that lie between two others in dictionary order.
package names

import "github.com/cluesat/cluesat"

// maxLength is the most letters that a name may be allowed.
const maxLength = 10_000

const alphabet = 26

// A Range is the names of 1 to Length small Latin letters that come after
// After and before Before.
type Range struct {
	Length        int
	After, Before string
}

// Puzzle has for its answers the names in the range.
var Puzzle = &cluesat.Puzzle[Range, string]{
	Info: cluesat.Info{
		Name:    "names",
		Summary: "count strings in a range",
		Layout:  cluesat.Layout{Style: cluesat.CountOnly, None: "0"},
		Help: cluesat.Help{
			Rules:  "Count the strings of 1 to L small Latin letters that lie strictly between S1 and S2 in dictionary order.",
			Input:  "L, then S1 and S2, each of 1 to L letters, with S1 before S2. Capitals are read as small letters.",
			Output: "The count, exact at any size. `--all` or `--limit` lists the strings instead, in dictionary order unless a SAT engine is named.",
			Limits: "L is at most 10,000.",
			Encoding: "An integer for each letter, with 0 past the end, and a lexicographic constraint against each bound. " +
				"To count, one blocking clause covers all the names that part from S1 and S2 at the same place.",
			Size:    "L, 10 by default.",
			Example: "2\na\nbb\n",
		},
	},
	Parse:       parse,
	ParseAnswer: parseAnswer,
	Spell:       spell,
	Format:      format,
	Check:       check,
	Model:       model,
	Read:        read,
	Validate:    validate,
	Size:        size,
	Native:      native,
	NativeSorts: true,
	Total:       total,
	Pivots:      pivots,
	Cause:       cause,
	Fact:        fact,
	Generate:    generate,
	Sample:      sample,
}

// letterAt returns a name's letter at a position, from 1 for a, or 0 past its end.
// Names compare as these sequences do.
func letterAt(name string, position int) int {
	if position >= len(name) {
		return 0
	}
	return int(name[position]-'a') + 1
}
