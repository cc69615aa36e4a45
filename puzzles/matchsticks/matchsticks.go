// Package matchsticks finds every set of rectangular blocks that can be built
// from a given number of matches.
package matchsticks

import (
	"cmp"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/encode"
)

// maxMatches is the most matches that an instance may have.
const maxMatches = 30_000

// An Instance is the number of matches, all of which must be used.
type Instance struct {
	Matches int
}

// A Block is a rectangle of square cells with a match on every edge. Solvers
// give the shorter side as A.
type Block struct{ A, B int }

// Matches returns how many matches the block takes.
func (b Block) Matches() int { return 2*b.A*b.B + b.A + b.B }

// A Set is an answer: its blocks, repeats included. Solvers list the smallest first.
type Set []Block

// Puzzle has for its answers the sets that use all the matches.
var Puzzle = &cluesat.Puzzle[Instance, Set]{
	Info: cluesat.Info{
		Name:    "matchsticks",
		Summary: "list the sets of blocks that use all the matches",
		Layout:  cluesat.Layout{Style: cluesat.All},
		Help: cluesat.Help{
			Rules: "An A×B block of square cells takes 2AB + A + B matches, and is the same block as B×A. " +
				"Find every set of one or more blocks, repeats allowed, that uses exactly n matches.",
			Input:  "The number n.",
			Output: "Each set on a line: the number of blocks, then the two sides of each. Nothing when there is none.",
			Limits: "n up to 30,000. Lists stream, but there are 13 million sets at n = 200, so past that use `count` or `--limit`.",
			Encoding: "An integer for each shape says how many such blocks there are, so that no set comes up twice. " +
				"One linear constraint adds up their matches, and up to n = 120 an automaton over the remainders keeps a live solver out of dead ends.",
			Size:    "The number of matches, 50 by default.",
			Example: "12\n",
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
	Encodings:   encode.Encodings{PseudoBoolean: encode.Native},
	Native:      native,
	Total:       total,
	Pivots:      pivots,
	Fact:        fact,
	Generate:    generate,
	Sample:      sample,
}

func bySize(x, y Block) int { return cmp.Or(x.Matches()-y.Matches(), x.A-y.A) }
