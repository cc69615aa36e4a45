package grid

import "iter"

// Sum adds up the digits of a set.
func (s Set) Sum() (sum int) {
	for digit := range s.All() {
		sum += digit
	}
	return sum
}

// Subsets yields the subsets that have so many members.
func (s Set) Subsets(size int) iter.Seq[Set] {
	return func(yield func(Set) bool) { s.extend(0, size, yield) }
}

// extend yields chosen with each n more members of s, and reports whether to go on.
func (s Set) extend(chosen Set, n int, yield func(Set) bool) bool {
	if n == 0 {
		return yield(chosen)
	}
	for s.Len() >= n {
		least := Only(s.Min())
		if s &^= least; !s.extend(chosen|least, n-1, yield) {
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
