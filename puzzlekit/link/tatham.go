package link

import (
	"slices"
	"strconv"
)

// The codes of Tatham's games.
var (
	// Decimals holds any number: rect, range, solo, and the digits of towers.
	Decimals = Code{gaps: lower, read: readDecimal, write: writeDecimal}

	// Digits holds the numbers to 35, a letter each: loopy, bridges and filling.
	Digits = Code{gaps: lower, read: readDigit, write: writeDigit}

	// Base62 holds a number for every place: singles.
	Base62 = Code{read: readBase62, write: writeBase62}

	// Colours holds 1 for white and 2 for black: unruly.
	Colours = Code{ending: withSentinel, read: readColour, write: writeColour}

	// Centres holds what Dots does: galaxies.
	Centres = Code{ending: afterLastClue, read: readColour, write: writeColour}

	// Marks holds 1: the trees of tents.
	Marks = Code{ending: withSentinel, read: readMarks, write: writeMark}
)

// Symbols returns the code in which each letter stands for its value: pearl and lightup.
func Symbols(letters string, values ...int) Code {
	return Code{
		gaps:  lower,
		read:  func(b *Body) []int { return []int{values[b.letter(letters, "a clue or a gap")]} },
		write: func(rest []int) (string, int) { return symbol(letters, slices.Index(values, rest[0])), 1 },
	}
}

func readDecimal(b *Body) []int {
	var n int
	b.Number(&n)
	b.skip("_")
	return []int{n}
}

func writeDecimal(values []int) (string, int) {
	switch {
	case values[0] < 0:
		return "", 1
	case len(values) > 1 && values[1] != None:
		return strconv.Itoa(values[0]) + "_", 1
	}
	return strconv.Itoa(values[0]), 1
}

func readDigit(b *Body) []int                { return []int{b.letter(digits+upper, "a number or a gap")} }
func writeDigit(values []int) (string, int)  { return symbol(digits+upper, values[0]), 1 }
func readBase62(b *Body) []int               { return []int{b.letter(base36+upper, "a number")} }
func writeBase62(values []int) (string, int) { return symbol(base36+upper, values[0]), 1 }

// In the codes that give the gap before each clue, z is this many blanks and no clue.
const longGap = 25

func readColour(b *Body) []int {
	if b.skip("zZ") {
		return blanks(longGap)
	}
	n := b.letter(lower[:longGap]+upper[:longGap], "a letter")
	return append(blanks(n%longGap), 1+n/longGap)
}

func writeColour(values []int) (string, int) {
	gap := leadingBlanks(values, longGap)
	switch {
	case gap == longGap:
		return "z", gap
	case values[gap] == 1:
		return symbol(lower, gap), gap + 1
	}
	return symbol(upper, gap), gap + 1
}

const markLetters = "_abcdefghijklmnopqrstuvwxy"

func readMarks(b *Body) []int {
	if b.skip("z") {
		return blanks(longGap)
	}
	values := append(blanks(b.letter(markLetters, "a letter")), 1)
	if !b.at(digits) {
		return values
	}
	var times int
	b.Number(&times)
	return slices.Repeat(values, min(times, 2*maxSide*maxSide)) // any more overflow every board
}

func writeMark(values []int) (string, int) {
	gap := leadingBlanks(values, longGap+1)
	if gap > longGap {
		return "z", longGap
	}
	return symbol(markLetters, gap), gap + 1
}
