package sudoku

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/cluesat/cluesat/puzzlekit"
)

// What symbolKinds says of a character, above the four bits of its digit.
const (
	isCell = 1 << (4 + iota)
	isGiven
	endsField
	isZero
)

var symbolKinds = [256]uint8{
	'0': isCell | isZero, '.': isCell, '_': isCell, '*': isCell, 'x': isCell, 'X': isCell, '-': isCell, '?': isCell,
	'1': isCell | isGiven | 1, '2': isCell | isGiven | 2, '3': isCell | isGiven | 3,
	'4': isCell | isGiven | 4, '5': isCell | isGiven | 5, '6': isCell | isGiven | 6,
	'7': isCell | isGiven | 7, '8': isCell | isGiven | 8, '9': isCell | isGiven | 9,
	' ': endsField, '\t': endsField, ',': endsField, ';': endsField, ':': endsField, '|': endsField,
	'"': endsField, '\'': endsField, '#': endsField, '{': endsField, '}': endsField,
}

// skim is readLine for the form that big collections have: one field of 81 cells
// with some empty, and beside it nothing that needs a closer look. It allocates
// nothing if in has room.
func skim(s *puzzlekit.Scanner, line []byte, in *Instance) bool {
	in.Givens, in.rules = slices.Grow(in.Givens[:0], classicCells)[:classicCells], nil
	givens := (*[classicCells]uint8)(in.Givens)
	var digits, solution [classicCells]uint8
	var unknown []byte
	into, found, solved, fields := givens, false, false, 0
	for len(line) > 0 && line[0] != '#' {
		if symbolKinds[line[0]] == endsField {
			line = line[1:]
			continue
		}
		end := classicCells
		switch isPuzzle, isGrid := decodeField(line, into); {
		case isPuzzle && !found:
			in.blank = line[bytes.IndexByte(in.Givens, 0)]
			into, found = &digits, true
		case isGrid && !isPuzzle && !solved:
			solution, solved = *into, true
		default:
			for end = 0; end < len(line) && symbolKinds[line[end]] != endsField; {
				end++
			}
			fields++
			if end >= longField && !isHash(line[:end]) || fields > mostFields {
				return false
			}
			if unknown == nil && !isHarmless(line[:end]) {
				unknown = line
			}
		}
		line = line[end:]
	}
	if !found || solved && !fits(givens, &solution) || slices.ContainsFunc(s.Titles(), headsVariant) {
		return false
	}
	if unknown != nil {
		return passOver(s, unknown)
	}
	return len(line) == 0 || !headsVariant(puzzlekit.Span{Text: string(line)})
}

// passOver notes the words that end a line, unless they need a closer look.
func passOver(s *puzzlekit.Scanner, rest []byte) bool {
	if bytes.IndexByte(rest, 0) >= 0 || isVariantField(string(rest)) {
		return false
	}
	if !s.HasNoted(passedOver) {
		first, _ := puzzlekit.Span{Text: string(rest)}.CutField()
		s.NoteOncef(passedOver, first.Quote())
	}
	return true
}

// fits tells a solution from a map of regions by its first row, which is enough.
func fits(givens, solution *[classicCells]uint8) bool {
	var seen uint64
	for _, digit := range solution[:9] {
		seen |= digitSets[digit]
	}
	return seen == 1<<9-1 && keepsGivens(givens, solution)
}

// decodeField reports whether text starts with a field of 81 cells, and whether
// some of them are empty. It turns down a field with no givens, which may be a
// stroke, and one with so few 0s that they may be digits.
func decodeField(text []byte, digits *[classicCells]uint8) (isPuzzle, isGrid bool) {
	if len(text) < classicCells || symbolKinds[text[0]]&isCell == 0 || len(text) > classicCells && symbolKinds[text[classicCells]] != endsField {
		return false, false
	}
	done, all, some := decodeWords((*[classicCells]byte)(text), digits)
	for i := done; i < classicCells; i++ {
		kind := symbolKinds[text[i]]
		digits[i] = kind & 15
		all, some = all&kind, some|kind
	}
	if some&isZero != 0 && bytes.Count(text[:classicCells], []byte("0")) <= 9 || some&isGiven == 0 {
		return false, false
	}
	return all == isCell, all&isCell != 0
}

// decodeWords decodes eight symbols at a time, for as long as they are digits or
// dots. It returns how many, and what all and what some of their kinds have.
func decodeWords(text, digits *[classicCells]byte) (done int, all, some uint8) {
	const tops = 0x80 * eachByte
	var empty, given, zero uint64 // in the bytes' top bits
	for ; done+8 <= classicCells; done += 8 {
		word := binary.LittleEndian.Uint64(text[done:]) ^ '0'*eachByte
		dots := word >> 4 & eachByte
		word ^= dots * ('.' ^ '0')
		if (word|(word+(0x7f-9)*eachByte))&tops|word&(dots*0xff) != 0 {
			break
		}
		binary.LittleEndian.PutUint64(digits[done:], word)
		filled := (word + 0x7f*eachByte) & tops
		empty, given, zero = empty|(filled^tops), given|filled, zero|(filled^tops)&^(dots<<7)
	}
	has := func(bits uint64, kind uint8) uint8 { return uint8(min(bits, 1)) * kind }
	return done, isCell | isGiven&^has(empty, isGiven), has(given, isGiven) | has(zero, isZero)
}
