package variant

import (
	"slices"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/masks"
)

// Each function here lists the ways in which a clue can hold, as the digits that
// each of its cells may then have.

const anyDigit = ^masks.Digits(0)

func repeat(digits masks.Digits, cells int) []masks.Digits {
	return slices.Repeat([]masks.Digits{digits}, cells)
}

// placings puts each digit into a cell that is still free.
func placings(digits []int, cells []masks.Digits) (cases [][]masks.Digits) {
	if len(digits) == 0 {
		return [][]masks.Digits{cells}
	}
	for i := range cells {
		if cells[i] == anyDigit {
			with := slices.Clone(cells)
			with[i] = masks.Only(digits[0])
			cases = append(cases, placings(digits[1:], with)...)
		}
	}
	return cases
}

// sandwiches has a case for each filling, and each place and order of the crusts.
func (v *Variant) sandwiches(total int) (cases [][]masks.Digits) {
	least, greatest := masks.Only(1), masks.Only(v.Side)
	for width := range v.Side - 1 {
		for filling := range masks.Subsets(v.Side, width) {
			if filling.Sum() != total || filling&(least|greatest) != 0 {
				continue
			}
			for start := range v.Side - width - 1 {
				for _, crusts := range [][2]masks.Digits{{least, greatest}, {greatest, least}} {
					row := repeat(^(filling | least | greatest), v.Side)
					row[start], row[start+width+1] = crusts[0], crusts[1]
					copy(row[start+1:], repeat(filling, width))
					cases = append(cases, row)
				}
			}
		}
	}
	return cases
}

// xSums has a case for each set of digits that holds its own size.
func (v *Variant) xSums(total int) (cases [][]masks.Digits) {
	for x := 1; x <= v.Side; x++ {
		first := masks.Only(x)
		for set := range masks.Subsets(v.Side, x) {
			if set&first != 0 && set.Sum() == total {
				cases = append(cases, slices.Concat(repeat(first, 1), repeat(set&^first, x-1), repeat(^set, v.Side-x)))
			}
		}
	}
	return cases
}

// spans has a case for each two digits at the ends of a between or lockout line.
func (v *Variant) spans(c Clue) (cases [][]masks.Digits) {
	for first := 1; first <= v.Side; first++ {
		for last := 1; last <= v.Side; last++ {
			low, high := min(first, last), max(first, last)
			middle := masks.Range(low+1, high-1)
			if c.Kind == Lockout {
				middle = ^masks.Range(low, high)
			}
			if high-low >= c.Number() {
				line := repeat(middle, len(c.Cells))
				line[0], line[len(line)-1] = masks.Only(first), masks.Only(last)
				cases = append(cases, line)
			}
		}
	}
	return cases
}

// cycles has a case for each order in which three classes of digits can take turns.
func (v *Variant) cycles(c Clue) (cases [][]masks.Digits) {
	classes := [3]masks.Digits{0x9249, 0x2492, 0x4924}
	if third := (v.Side + 1) / 3; c.Kind == Entropic {
		classes = [3]masks.Digits{masks.Range(1, third), masks.Range(third+1, v.Side-third), masks.Range(v.Side-third+1, v.Side)}
	}
	for start := range 3 {
		for step := 1; step <= 2; step++ {
			line := make([]masks.Digits, len(c.Cells))
			for i := range line {
				line[i] = classes[(start+step*i)%3]
			}
			cases = append(cases, line)
		}
	}
	return cases
}

// indexings has a case for each place of a house that the indexer can point to.
func (v *Variant) indexings(indexer int) (cases [][]masks.Digits) {
	own := masks.Only(indexer + 1)
	for target := range v.Side {
		house := repeat(^(own | masks.Only(target+1)), v.Side)
		house[indexer], house[target] = masks.Only(target+1), own
		cases = append(cases, house)
	}
	return cases
}
