// Package quiz recovers the key to a yes-or-no test from the pupils' sheets and scores.
package quiz

import (
	"fmt"
	"math/bits"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/encode"
)

// The limits of an instance.
const (
	MaxPupils    = 1_000_000
	MaxQuestions = 64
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

// Puzzle is the quiz puzzle.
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
	Validate:    validate,
	Spell:       spell,
	Format:      format,
	ParseAnswer: parseKey,
	Check:       check,
	Model:       model,
	Read:        read,
	Size:        size,
	Encodings:   encode.Encodings{Cardinality: encode.Native},
	Native:      keys,
	Total:       total,
	Pivots:      pivots,
	Fact:        fact,
	Generate:    generate,
	Sample:      sample,
}

func validate(in Instance) error {
	if in.Questions < 1 || in.Questions > MaxQuestions || len(in.Pupils) > MaxPupils {
		return fmt.Errorf("a quiz has 1 to %d questions and at most %d pupils", MaxQuestions, MaxPupils)
	}
	for i, p := range in.Pupils {
		if p.Sheet>>in.Questions != 0 || p.Score < 0 || p.Score > in.Questions {
			return fmt.Errorf("the sheet or the score of pupil %d does not fit %d questions", i+1, in.Questions)
		}
	}
	return nil
}

// score returns how many answers on the sheet agree with the key.
func (in Instance) score(sheet, key Sheet) int {
	return in.Questions - bits.OnesCount64(uint64(sheet^key))
}

// pivots are the answers to the first questions.
func pivots(in Instance) []cluesat.Pivot[Sheet] {
	const enough = 16
	all := make([]cluesat.Pivot[Sheet], min(in.Questions, enough))
	for q := range all {
		all[q] = cluesat.Pivot[Sheet]{Name: "yes", Index: q, Of: func(key Sheet) int { return int(key >> q & 1) }}
	}
	return all
}
