// Package quiz recovers the key to a yes-or-no test from the pupils' sheets and scores.
package quiz

import (
	"math/bits"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/encode"
)

// The limits of an instance.
const (
	maxPupils    = 1_000_000
	maxQuestions = 64
)

// An Instance is a marked test.
type Instance struct {
	Questions int
	Pupils    []Pupil
}

// A Pupil is one sheet, and how many of its answers are right.
type Pupil struct {
	Sheet Sheet
	Score int
}

// A Sheet answers every question. Bit q is set for yes to question q, from 0.
// The key, which is the puzzle's answer, is a sheet too.
type Sheet uint64

// Yes reports whether the answer to question q, from 0, is yes.
func (s Sheet) Yes(q int) bool { return s>>q&1 == 1 }

// Puzzle has for its answers the keys that give every score.
var Puzzle = &cluesat.Puzzle[Instance, Sheet]{
	Info: cluesat.Info{
		Name:    "quiz",
		Summary: "recover the answer key from the pupils' scores",
		Layout:  cluesat.Layout{Style: cluesat.One, None: "No solution"},
		Help: cluesat.Help{
			Rules: "A test has yes-or-no questions. Find a key under which every pupil gets the score that they were given.",
			Input: "`P Q`, the numbers of pupils and questions. Then for each pupil a line of Q characters `+` or `-`, " +
				"and a line with the number of right answers.",
			Output: "A key of Q characters `+` or `-`.",
			Limits: "1,000,000 pupils and 64 questions. With 64 questions and 11 to 19 pupils, `count` can take some seconds.",
			Encoding: "A variable for each question, and an exact count for each pupil. " +
				"A live solver starts with the first few pupils, and hears of the others only when a key gets them wrong. " +
				"To count, one model stands for all the ways to reorder questions that no pupil tells apart.",
			Size:    "Pupils × questions, 1000x15 by default. One number sets both, or over 64 just the pupils.",
			Example: "3 4\n++--\n2\n+-+-\n2\n----\n0\n",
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
	Only:        only,
	Fact:        fact,
	Generate:    generate,
	Sample:      sample,
}

// score returns how many answers on the sheet agree with the key.
func (in Instance) score(sheet, key Sheet) int {
	return in.Questions - bits.OnesCount64(uint64(sheet^key))
}

// only returns the quiz with just some of its pupils.
func only(in Instance, kept []bool) Instance {
	some := Instance{Questions: in.Questions}
	for i, p := range in.Pupils {
		if kept[i] {
			some.Pupils = append(some.Pupils, p)
		}
	}
	return some
}
