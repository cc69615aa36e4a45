package link

import (
	"cmp"
	"slices"
)

// The codes of puzz.link that were made for one genre.
var (
	// Base36 holds hitori's numbers, or Unknown.
	Base36 = Code{gaps: ".", read: readBase36, write: writeBase36}

	// Sparse holds 1 for a tree of tents.
	Sparse = Code{gaps: base36[18:], read: readSparse, write: writeSparse}

	// Dots holds 1 for a white centre of a galaxy and 2 for a black one. Its places
	// are the cells, the edges and the corners between them: 2w-1 by 2h-1.
	Dots = Code{gaps: lower[6:], read: readDot, write: writeDot}

	// Runs holds tapa's four values: numbers or Unknown, and then None.
	Runs = Code{extra: 3, gaps: lower[6:], read: readRuns, write: writeRuns}

	// ArrowsOrCircles holds sashigane's two values: a direction, or the number in a
	// circle. Either may be Unknown.
	ArrowsOrCircles = Code{extra: 1, gaps: lower[10:], read: readArrowOrCircle, write: writeArrowOrCircle}

	// Blocks holds kakuro's three values: 1 for a block, its sum down and its sum across.
	Blocks = Code{extra: 2, gaps: lower[10:], read: readBlock, write: writeBlock}

	// Sums holds kakuro's sums outside the board.
	Sums = Code{read: readSum, write: writeSum}
)

func readBase36(b *Body) []int {
	switch {
	case b.skip("@%"):
		return []int{Unknown}
	case b.skip("-"):
		return []int{b.number(36, 2)}
	}
	return []int{b.number(36, 1)}
}

func writeBase36(values []int) (string, int) {
	if values[0] == Unknown {
		return "@", 1
	}
	return cmp.Or(numeral(values[0], 36, 1), after("-", numeral(values[0], 36, 2))), 1
}

func readSparse(b *Body) []int { return append([]int{1}, blanks(b.number(18, 1))...) }

func writeSparse(values []int) (string, int) {
	gap := leadingBlanks(values[1:], 17)
	return symbol(base36, gap), 1 + gap
}

func readDot(b *Body) []int {
	n := b.letter(base36[:16], "a dot or a gap")
	return append([]int{1 + n%2}, blanks(n/2)...)
}

func writeDot(values []int) (string, int) {
	gap := gapAfter(values, 7)
	return symbol(base36[2*gap:][:2], values[0]-1), 1 + gap
}

// runForms says, by the number of runs, where their codes start and in what base they are packed.
var runForms = [...]struct{ start, base int }{2: {360, 6}, 3: {396, 4}, 4: {460, 2}, 5: {start: 476}}

func readRuns(b *Body) []int {
	switch {
	case b.skip("."):
		return []int{Unknown, None, None, None}
	case b.skip("9"):
		return []int{1, 1, 1, 1}
	case b.at(digits):
		return []int{b.number(9, 1), None, None, None}
	}
	word := b.rest
	n := b.number(36, 2)
	for runs := 2; runs <= 4; runs++ {
		if form := runForms[runs]; form.start <= n && n < runForms[runs+1].start {
			values := unpack(n-form.start, form.base, runs)
			for i, value := range values {
				if value == None {
					values[i] = Unknown
				}
			}
			return append(values, blanks(4-runs)...)
		}
	}
	panic(word.errorf("%q stands for no clue", word.text[:2]))
}

func writeRuns(values []int) (string, int) {
	runs := slices.Index(append(values[:4:4], None), None)
	switch {
	case slices.Equal(values[:4], []int{1, 1, 1, 1}):
		return "9", 1
	case runs == 1 && values[0] == Unknown:
		return ".", 1
	case runs <= 1:
		return symbol(digits[:9], values[0]), 1
	}
	n := packed(values, runForms[runs].base, runs)
	if n < 0 {
		return "", 1
	}
	return numeral(runForms[runs].start+n, 36, 2), 1
}

const arrowLetters = "ghij"

func readArrowOrCircle(b *Body) []int {
	switch {
	case b.skip("@%"):
		return []int{Unknown, None}
	case b.at(arrowLetters):
		return []int{Up + b.letter(arrowLetters, ""), None}
	}
	return append([]int{None}, readBase16(b)...)
}

func writeArrowOrCircle(values []int) (string, int) {
	switch direction, n := values[0], values[1]; {
	case direction == Unknown:
		return "@", 1
	case direction != None:
		return symbol(arrowLetters, direction-Up), 1
	case n > 0xff:
		return "", 1
	}
	return writeBase16(values[1:])
}

const sumLetters = "-" + digits + "abcdefghij" + upper // from None

func readSum(b *Body) []int               { return []int{None + b.letter(sumLetters, "a sum")} }
func writeSum(values []int) (string, int) { return symbol(sumLetters, values[0]-None), 1 }

func readBlock(b *Body) []int {
	if b.skip(".") {
		return []int{1, None, None}
	}
	return slices.Concat([]int{1}, readSum(b), readSum(b))
}

func writeBlock(values []int) (string, int) {
	down, _ := writeSum(values[1:])
	across, _ := writeSum(values[2:])
	switch {
	case down == "":
		return "", 1
	case down+across == "--":
		return ".", 1
	}
	return after(down, across), 1
}
