// Package ip puts a torn-up IPv4 address together again.
package ip

import "github.com/cluesat/cluesat"

// maxPieces is the most pieces that there may be.
const maxPieces = longest

// The lengths of 0.0.0.0 and 255.255.255.255.
const shortest, longest = 7, 15

// Pieces are strings of digits and dots, in no order.
type Pieces []string

// Puzzle has for its answers the addresses that use each piece once.
var Puzzle = &cluesat.Puzzle[Pieces, string]{
	Info: cluesat.Info{
		Name:    "ip",
		Summary: "rebuild an address",
		Layout:  cluesat.Layout{Style: cluesat.All, None: "No solution", Sorted: true},
		Help: cluesat.Help{
			Rules: "Join the pieces of a torn-up IPv4 address, each once and in any order. " +
				"A valid address is four numbers from 0 to 255, with no leading zeros, joined by dots.",
			Input:  "The pieces, one a line, made of digits and dots. Only a line that starts with `#` is a title.",
			Output: "Every distinct address, one a line, sorted as strings, or `No solution`.",
			Limits: "1 to 15 pieces.",
			Encoding: "An integer for each character, and a variable for each place where a piece may start. " +
				"Pieces do not overlap, and an automaton over the characters accepts the valid addresses.",
			Size:    "The number of pieces, 4 by default.",
			Example: "7.2\n102.\n47\n84.1\n",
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
	Native:      native,
	NativeSorts: true,
	Total:       total,
	Pivots:      pivots,
	Cause:       cause,
	Fact:        fact,
	Generate:    generate,
	Sample:      sample,
}

// symbols are the characters of an address in sorted order.
const symbols = ".0123456789"

// length returns how many characters the pieces have in all.
func (p Pieces) length() (n int) {
	for _, piece := range p {
		n += len(piece)
	}
	return n
}
