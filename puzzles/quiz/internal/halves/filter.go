package halves

import "math/bits"

// A Filter takes only the words whose lowest few bits it keeps. The zero value takes all.
type Filter struct {
	Bits int
	Keep func(lowest uint64) bool
}

// sums is [sums] for the filter's bits, over just the ways to agree with word that it keeps.
func (f Filter) sums(amounts []uint64, word uint64) [][]entry {
	byCount := make([][]entry, f.Bits+1)
	type key struct {
		count int
		sum   uint64
	}
	index := map[key]int{}
	all := uint64(1)<<f.Bits - 1
	for agreed := range all + 1 {
		if !f.Keep(^(word ^ agreed) & all) {
			continue
		}
		k := key{count: bits.OnesCount64(agreed)}
		for bit, amount := range amounts {
			k.sum += agreed >> bit & 1 * amount
		}
		if _, seen := index[k]; !seen {
			index[k], byCount[k.count] = len(byCount[k.count]), append(byCount[k.count], entry{sum: k.sum})
		}
		byCount[k.count][index[k]].ways++
	}
	return byCount
}
