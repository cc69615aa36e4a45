// Package hotkeys gives as many captions as possible a hot key of their own,
// each as near the start of its caption as can be.
package hotkeys

import (
	"strings"

	"github.com/cluesat/cluesat"
)

// The limits of an instance.
const (
	maxCaptions = 10_000
	maxLength   = 1000 // of one caption
)

const letters = 26

// An Instance is a list of captions, in the letters a to z.
type Instance struct {
	Captions []string
}

// Keys are an answer: for each caption its letter, or 0 if it gets none.
type Keys []byte

// Puzzle has for its answers the best ways to hand out the keys.
var Puzzle = &cluesat.Puzzle[Instance, Keys]{
	Info: cluesat.Info{
		Name:    "hotkeys",
		Summary: "give captions the most and earliest hot keys",
		Layout:  cluesat.Layout{Style: cluesat.One, Spaced: true, None: "No solution"},
		Help: cluesat.Help{
			Rules: "Give as many captions as possible a hot key: one of its letters, which no other caption has as its key. " +
				"Among the ways to do that, take one with the least sum of positions, where a key's position is its leftmost in the caption.",
			Input:  "The number of captions, then each on a line, in the letters a to z. Capitals are read as small letters.",
			Output: "The captions in order, with `&` before each key. `count` gives the number of optimal answers.",
			Limits: "10,000 captions of 1000 letters. `count` doubles its work for each letter that competes for the same captions " +
				"and is not interchangeable with another, so with over 20 such letters it is slow or stops at its memory ceiling.",
			Encoding: "Each caption picks one of its letters or none, and each letter is picked at most once. " +
				"The objective is restated with prices from the dual of the assignment problem, so that every term is a loss " +
				"and proving the optimum needs no pigeonhole argument. Its value is the same whatever the prices.",
			Size:    "Captions × letters in each, 10x10 by default. One number sets both, or over 1000 just the captions.",
			Example: "3\nyes\nno\ncancel\n",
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
	Cost:        cost,
	Size:        size,
	Native:      native,
	Total:       total,
	Pivots:      pivots,
	Fact:        fact,
	Generate:    generate,
	Sample:      sample,
}

// position returns the leftmost place of a key in a caption, from 1, or else 0.
func position(caption string, key byte) int { return strings.IndexByte(caption, key) + 1 }

// number returns 1 to 26 for the keys a to z, and 0 for none. key is its inverse.
func number(key byte) int { return max(int(key)-'a'+1, 0) }

func key(number int) byte {
	if number == 0 {
		return 0
	}
	return byte('a' + number - 1)
}
