package link

import (
	"cmp"
	"slices"
)

// The codes of puzz.link that many genres share.
var (
	// Base16 holds any number, or Unknown. Rooms' numbers and outside clues use it too.
	Base16 = Code{gaps: lower[6:], read: readBase16, write: writeBase16}

	// UpToFour holds the numbers to 4, or Unknown.
	UpToFour = Code{gaps: lower[6:], read: readUpToFour, write: writeUpToFour}

	// Bits holds 1, five places to a letter.
	Bits = Code{read: readBits, write: writeBits}

	// Circles holds 1 for white and 2 for black, three places to a letter.
	Circles = Code{read: readCircles, write: writeCircles}

	// Arrows holds a direction or None, and a number or Unknown.
	Arrows = Code{extra: 1, gaps: lower, read: readArrow, write: writeArrow}
)

// The directions of arrows.
const (
	Up = 1 + iota
	Down
	Left
	Right
)

// longNumbers are the forms of Base16 beyond one digit.
var longNumbers = [...]struct {
	prefixes      string
	length, start int
}{{"-", 2, 0}, {"+", 3, 0}, {"=", 3, 4096}, {"@%", 3, 8192}, {"*", 4, 12240}, {"$", 5, 77776}}

func readBase16(b *Body) []int {
	if b.skip(".") {
		return []int{Unknown}
	}
	for _, form := range longNumbers {
		if b.skip(form.prefixes) {
			return []int{form.start + b.number(16, form.length)}
		}
	}
	return []int{b.letter(base36[:16], "a number or a gap")}
}

func writeBase16(values []int) (string, int) {
	if values[0] == Unknown {
		return ".", 1
	}
	word := numeral(values[0], 16, 1)
	for _, form := range longNumbers {
		word = cmp.Or(word, after(form.prefixes[:1], numeral(values[0]-form.start, 16, form.length)))
	}
	return word, 1
}

// A letter of UpToFour stands for a number and up to two blanks after it.
func readUpToFour(b *Body) []int {
	if b.skip(".") {
		return []int{Unknown}
	}
	n := b.letter(base36[:15], "a number or a gap")
	return append([]int{n % 5}, blanks(n/5)...)
}

func writeUpToFour(values []int) (string, int) {
	if values[0] == Unknown {
		return ".", 1
	}
	gap := gapAfter(values, 2)
	return symbol(base36[5*gap:][:5], values[0]), 1 + gap
}

// gapAfter counts the blanks after the first value, up to most. Places past the last are blank.
func gapAfter(values []int, most int) int {
	gap := leadingBlanks(values[1:], most)
	if 1+gap == len(values) {
		return most
	}
	return gap
}

func readBits(b *Body) []int                  { return unpack(b.number(32, 1), 2, 5) }
func writeBits(values []int) (string, int)    { return pack(values, 2, 5), 5 }
func readCircles(b *Body) []int               { return unpack(b.number(27, 1), 3, 3) }
func writeCircles(values []int) (string, int) { return pack(values, 3, 3), 3 }

// unpack returns the digits of n, with None for 0.
func unpack(n, base, length int) []int {
	values := make([]int, length)
	for i := range slices.Backward(values) {
		values[i], n = cmp.Or(n%base, None), n/base
	}
	return values
}

// packed is the number that unpack takes apart, or -1 if a value is too large.
func packed(values []int, base, length int) (n int) {
	for _, value := range slices.Concat(values[:min(length, len(values))], blanks(length))[:length] {
		if value >= base {
			return -1
		}
		n = n*base + max(value, 0)
	}
	return n
}

func pack(values []int, base, length int) string { return symbol(base36, packed(values, base, length)) }

func readArrow(b *Body) []int {
	if b.skip("+") { // a cell that is only blocked
		return []int{None, Unknown}
	}
	var direction, length int
	if b.skip("-") {
		direction, length = b.number(5, 1), 3
	} else {
		n := b.letter(digits, "an arrow or a gap")
		direction, length = n%5, 1+n/5
	}
	if length == 1 && b.skip(".") {
		return []int{cmp.Or(direction, None), Unknown}
	}
	return []int{cmp.Or(direction, None), b.number(16, length)}
}

func writeArrow(values []int) (string, int) {
	direction, n := max(values[0], 0), values[1]
	if n == Unknown {
		return symbol(digits, direction) + ".", 1
	}
	return cmp.Or(
		after(symbol(digits, direction), numeral(n, 16, 1)),
		after(symbol(digits, direction+5), numeral(n, 16, 2)),
		after("-"+symbol(digits, direction), numeral(n, 16, 3)),
	), 1
}
