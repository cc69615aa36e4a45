// Package matchsticks finds every set of rectangular blocks that can be built
// from a given number of matches.
package matchsticks

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/encode"
)

// MaxMatches is the most matches that an instance may have.
const MaxMatches = 30_000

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

// Puzzle is the matchsticks puzzle.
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
	Validate:    validate,
	Spell:       spell,
	Format:      format,
	ParseAnswer: parseSet,
	Check:       check,
	Model:       model,
	Read:        read,
	Size:        size,
	Encodings:   encode.Encodings{PseudoBoolean: encode.Native},
	Native:      sets,
	Total:       total,
	Pivots:      pivots,
	Fact:        fact,
	Generate:    generate,
	Sample:      sample,
}

func validate(in Instance) error {
	if in.Matches < 0 || in.Matches > MaxMatches {
		return fmt.Errorf("the number of matches is %d, but must be from 0 to %d", in.Matches, MaxMatches)
	}
	return nil
}

func bySize(x, y Block) int { return cmp.Or(x.Matches()-y.Matches(), x.A-y.A) }

// shapes returns 1×1 and every larger block that the matches are enough for,
// smallest first. Exported formulas number the shapes in this order.
func shapes(in Instance) []Block {
	all := append(make([]Block, 0, in.Matches), Block{1, 1})
	for a := 1; (Block{a, a}).Matches() <= in.Matches; a++ {
		for b := (Block{a, max(a, 2)}); b.Matches() <= in.Matches; b.B++ {
			all = append(all, b)
		}
	}
	slices.SortFunc(all, bySize)
	return all
}

// pivots are the numbers of blocks of the smallest shapes, which vary the most.
// Counting a share tries all their values, so a large instance gets fewer.
func pivots(in Instance) []cluesat.Pivot[Set] {
	most := 4
	if in.Matches > 500 {
		most = 2
	}
	var all []cluesat.Pivot[Set]
	for i, shape := range shapes(in) {
		if i == most {
			break
		}
		all = append(all, cluesat.Pivot[Set]{Name: "copies", Index: i, Of: func(set Set) int { return set.copies(shape) }})
	}
	return all
}

func (s Set) copies(shape Block) (n int) {
	for _, b := range s {
		if b == shape {
			n++
		}
	}
	return n
}
