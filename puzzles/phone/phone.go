// Package phone counts the six-digit numbers whose digits obey a list of relations.
//
// It is the smallest of the built-in puzzles, and the one to copy for a new one.
package phone

import (
	"cmp"

	"github.com/cluesat/cluesat"
)

// Length is how many digits a number has.
const Length = 6

// A Number is an answer: its digits from the left.
type Number [Length]int

// An Instance is the relations that a number must obey.
type Instance struct {
	Relations []Relation
}

// A Relation compares the digits at two positions, which count from 1.
type Relation struct {
	Left  int
	Sign  Sign
	Right int

	typed string // its line of the input, for explanations
}

// A Sign is the set of outcomes that a comparison may have.
type Sign uint8

// The signs.
const (
	Less Sign = 1 << iota
	Equal
	Greater

	LessOrEqual    = Less | Equal
	GreaterOrEqual = Greater | Equal
	NotEqual       = Less | Greater
)

// Holds reports whether the sign is true when it stands between x and y.
func (s Sign) Holds(x, y int) bool { return s&(Less<<(cmp.Compare(x, y)+1)) != 0 }

// Puzzle has for its answers the numbers that obey the relations.
var Puzzle = &cluesat.Puzzle[Instance, Number]{
	Info: cluesat.Info{
		Name:    "phone",
		Summary: "count the numbers whose digits obey some relations",
		Layout:  cluesat.Layout{Style: cluesat.CountOnly, None: "0"},
		Help: cluesat.Help{
			Rules: "A phone number is six digits, 000000 to 999999. Count the numbers that obey every relation between their digits.",
			Input: "One relation a line: two positions from 1 to 6 with `<`, `>`, `=`, `<=`, `>=` or `<>` between them. " +
				"`2>5` says that the second digit is greater than the fifth. `==`, `!=`, `≤`, `≥` and `≠` are read too.",
			Output: "How many numbers obey all the lines. `--all` or `--limit` lists the numbers instead.",
			Limits: "Any number of relations. Only 216 can differ, and repeats are dropped as they are read.",
			Encoding: "Each digit is an integer in the order encoding, and each relation is a comparison. " +
				"To count, one model stands for all the numbers whose related digits are in the same order, ties included.",
			Size:    "The number of relations, 30 by default.",
			Example: "1<2\n3=1\n3>4\n",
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
	Native:      native,
	NativeSorts: true,
	Total:       total,
	Pivots:      pivots,
	Fact:        fact,
	Generate:    generate,
	Sample:      sample,
}
