package masks

import (
	"iter"
	"math/bits"
)

// MaxSide is the largest digit, and MaxSide² the most cells.
const MaxSide = 16

// Digits is a set of digits, with bit 0 for the digit 1.
type Digits uint16

// Only returns the set of one digit.
func Only(digit int) Digits { return 1 << (digit - 1) }

// Range returns the digits from least to most, which may be none.
func Range(least, most int) Digits {
	return Digits(uint32(1)<<max(most, 0)-1) &^ (1<<max(least-1, 0) - 1)
}

// Len returns the number of digits.
func (d Digits) Len() int { return bits.OnesCount16(uint16(d)) }

// Sum adds the digits up.
func (d Digits) Sum() int {
	return d.Len() + (d & 0xaaaa).Len() + 2*(d&0xcccc).Len() + 4*(d&0xf0f0).Len() + 8*(d&0xff00).Len()
}

// Subsets yields the sets of so many digits from 1 to side.
func Subsets(side, size int) iter.Seq[Digits] {
	return func(yield func(Digits) bool) {
		// Gosper's step to the next number with as many bits.
		for set := uint32(1)<<size - 1; set < 1<<side && yield(Digits(set)) && set != 0; {
			carried := set + set&-set
			set = carried | (set^carried)>>(2+bits.TrailingZeros32(set))
		}
	}
}

// A cellSet has a bit for each cell.
type cellSet [MaxSide * MaxSide / 64]uint64

func setOf(cells []int) (s cellSet) {
	for _, cell := range cells {
		s[cell/64] |= 1 << (cell % 64)
	}
	return s
}

func (s cellSet) has(cell int) bool { return s[cell/64]>>(cell%64)&1 != 0 }

func (s cellSet) or(t cellSet) cellSet {
	return cellSet{s[0] | t[0], s[1] | t[1], s[2] | t[2], s[3] | t[3]}
}

func (s cellSet) without(t cellSet) cellSet {
	return cellSet{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2], s[3] &^ t[3]}
}

func (s cellSet) len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

func (s cellSet) list() []int {
	cells := make([]int, 0, s.len())
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			cells = append(cells, 64*i+bits.TrailingZeros64(word))
		}
	}
	return cells
}
