package halves

import (
	"math/bits"
	"slices"
)

// A table is a hash table of entries, in which those with no ways are vacant.
type table struct {
	entries []entry
	shift   int

	// filter has 64 bits for every 4 entries, and one set for each sum in the table.
	// Most sums that are looked up are absent, and it turns them away cheaply.
	filter []uint64
}

// reset empties the table and makes room for so many entries.
func (t *table) reset(size int) {
	width := bits.Len(uint(2*size + 4))
	t.entries, t.shift = slices.Grow(t.entries[:0], 1<<width)[:1<<width], 64-width
	t.filter = slices.Grow(t.filter[:0], 1<<width/4)[:1<<width/4]
	clear(t.entries)
	clear(t.filter)
}

// hash returns where the search for a sum starts, and its bit in the filter.
func (t *table) hash(sum uint64) (home int, bit uint64) {
	const golden = 0x9e3779b97f4a7c15
	h := sum * golden
	return int(h >> (t.shift & 63)), 1 << (h >> 32 & 63)
}

// slot returns the entry for a sum, or the vacant one where it belongs.
func (t *table) slot(home int, sum uint64) *entry {
	for i := home; ; i = (i + 1) & (len(t.entries) - 1) {
		if e := &t.entries[i]; e.ways == 0 || e.sum == sum {
			return e
		}
	}
}

// add records the sum of a with each entry of the run.
func (t *table) add(a entry, run []entry) {
	for _, b := range run {
		home, bit := t.hash(a.sum + b.sum)
		t.filter[home/4] |= bit
		e := t.slot(home, a.sum+b.sum)
		e.sum, e.ways = a.sum+b.sum, e.ways+a.ways*b.ways
	}
}

// complete returns the ways to reach a target with an entry of the run and one of the table.
func (t *table) complete(target uint64, run []entry) (ways uint64) {
	for _, b := range run {
		if home, bit := t.hash(target - b.sum); t.filter[home/4]&bit != 0 {
			ways += b.ways * t.slot(home, target-b.sum).ways
		}
	}
	return ways
}
