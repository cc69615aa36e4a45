package variant

import (
	"slices"
	"strings"
)

// A Layout is the way in which a clue lies on the grid.
type Layout int

// The layouts.
const (
	Everywhere Layout = iota
	OneCell
	Border  // between two cells
	Corner  // amid up to four
	Area    // cells in any order
	Copies  // some cells, and then as many again
	Line    // cells in order
	Outside // at an end of a row or column
	Slant   // at an end of a diagonal
)

func (l Layout) cellCounts(side int) (fewest, most int) {
	all := side * side
	counts := [...][2]int{
		OneCell: {1, 1}, Border: {2, 2}, Corner: {1, 4}, Area: {1, all},
		Copies: {2, 2 * all}, Line: {2, all}, Outside: {side, side}, Slant: {1, side},
	}[l]
	return counts[0], counts[1]
}

// A numbering is the numbers that a clue takes.
type numbering int

const (
	none numbering = iota
	optional
	required
	digits
)

func (n numbering) fewest() int { return [...]int{required: 1, digits: 1}[n] }
func (n numbering) most() int   { return [...]int{optional: 1, required: 1, digits: MaxSide}[n] }

// usage shows a clue of this form.
func (f form) usage() string {
	numbers := [...]string{optional: "[N]", required: "N", digits: "DIGITS"}[f.numbers]
	cells := [...]string{
		OneCell: "r1c1", Border: "r1c1 r1c2", Corner: "r1c1 r1c2 r2c1 r2c2", Area: "r1c1 r1c2 ...",
		Copies: "r1c1 r1c2 r5c5 r5c6", Line: "r1c1 r1c2 ...", Outside: "r0c1", Slant: "r0c0 r1c1",
	}[f.layout]
	return strings.Join(slices.DeleteFunc([]string{f.word, numbers, cells}, func(s string) bool { return s == "" }), " ")
}
