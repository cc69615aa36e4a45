package grid

import (
	"iter"
	"math/bits"
)

// MaxMark is the highest number of a mark.
const MaxMark = 63

// A Set holds marks, as bits.
type Set uint64

// Only returns the set of one mark. It is empty if there is no such mark.
func Only(mark int) Set { return 1 << uint(mark) }

// Range returns the set of the marks from least to most.
func Range(least, most int) Set {
	if most < 0 {
		return 0
	}
	return (Only(most+1) - 1) &^ (Only(max(least, 0)) - 1)
}

// Has reports whether a mark is in the set.
func (s Set) Has(mark int) bool { return s&Only(mark) != 0 }

// Len returns how many marks are in the set.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// Min returns the least mark, or 64 if there is none.
func (s Set) Min() int { return bits.TrailingZeros64(uint64(s)) }

// Max returns the greatest mark, or -1 if there is none.
func (s Set) Max() int { return bits.Len64(uint64(s)) - 1 }

// All yields the marks in increasing order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(rest.Min()); {
			rest &= rest - 1
		}
	}
}

func (s Set) open() bool { return s&(s-1) != 0 }

// Sum adds up the digits of a set.
func (s Set) Sum() (sum int) {
	for digit := range s.All() {
		sum += digit
	}
	return sum
}

// subsets yields the subsets that have so many members.
func (s Set) subsets(size int) iter.Seq[Set] {
	return func(yield func(Set) bool) { s.extend(0, size, yield) }
}

// extend yields chosen with each n more members of s, and reports whether to go on.
func (s Set) extend(chosen Set, n int, yield func(Set) bool) bool {
	if n == 0 {
		return yield(chosen)
	}
	for s.Len() >= n {
		least := Only(s.Min())
		s &^= least
		if !s.extend(chosen|least, n-1, yield) {
			return false
		}
	}
	return true
}

// flags has, for each member of all, a 1 if it is in s and a 0 if not.
func (s Set) flags(all Set) (flags []int) {
	for digit := range all.All() {
		flags = append(flags, int(s>>digit&1))
	}
	return flags
}
