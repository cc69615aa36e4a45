package halves

import (
	"math/bits"
	"slices"
)

// An entry is a sum, and the number of ways to make it.
type entry struct{ sum, ways uint64 }

func (e *entry) add(sum, ways uint64) { e.sum, e.ways = sum, e.ways+ways }

// A half holds the sums of a short run of bits and of a longer one, each by how
// many of its bits agree with the first demand.
type half struct {
	short, long [][]entry

	// The sums of long[k] that end in the bits of s are from starts[k][s] to starts[k][s+1].
	starts [][]int32
	mask   uint64
}

func newHalf(amounts []uint64) half {
	short := len(amounts) * 2 / 5
	return half{short: sums(amounts[:short]), long: sums(amounts[short:])}
}

// sums returns the sums of each number of the amounts, in order.
func sums(amounts []uint64) [][]entry {
	byCount := make([][]entry, len(amounts)+1)
	byCount[0] = []entry{{0, 1}}
	for i, amount := range amounts {
		for k := i + 1; k > 0; k-- {
			byCount[k] = merge(byCount[k], byCount[k-1], amount)
		}
	}
	return byCount
}

// merge joins the sorted list xs with ys raised by an amount.
func merge(xs, ys []entry, amount uint64) []entry {
	// The sums that wrap around now come first.
	wrap := slices.IndexFunc(ys, func(y entry) bool { return y.sum+amount < y.sum })
	merged := make([]entry, 0, len(xs)+len(ys))
	for _, run := range [][]entry{ys[max(wrap, 0):], ys[:max(wrap, 0)]} {
		for _, y := range run {
			for y.sum += amount; len(xs) > 0 && xs[0].sum <= y.sum; xs = xs[1:] {
				if xs[0].sum == y.sum {
					y.ways += xs[0].ways
				} else {
					merged = append(merged, xs[0])
				}
			}
			merged = append(merged, y)
		}
	}
	return append(merged, xs...)
}

// ways returns how many pairs of entries have so many bits that agree.
func (h *half) ways(places int) (pairs int) {
	for k := max(places-len(h.long)+1, 0); k <= min(places, len(h.short)-1); k++ {
		pairs += len(h.short[k]) * len(h.long[places-k])
	}
	return pairs
}

// index puts the long lists in the order of their sums' slices.
func (h *half) index(slices int) {
	h.mask = uint64(slices - 1)
	for k, list := range h.long {
		starts := make([]int32, slices+1)
		for _, e := range list {
			starts[e.sum&h.mask]++
		}
		for s := range slices {
			starts[s+1] += starts[s]
		}
		h.long[k] = make([]entry, len(list))
		for _, e := range list {
			starts[e.sum&h.mask]--
			h.long[k][starts[e.sum&h.mask]] = e
		}
		h.starts = append(h.starts, starts)
	}
}

// pair calls visit with each short entry and the long ones that complete it to
// so many bits that agree, and to a sum in the slice.
func (h *half) pair(places int, slice uint64, visit func(entry, []entry)) {
	for k := max(places-len(h.long)+1, 0); k <= min(places, len(h.short)-1); k++ {
		long, starts := h.long[places-k], h.starts[places-k]
		for _, e := range h.short[k] {
			s := (slice - e.sum) & h.mask
			visit(e, long[starts[s]:starts[s+1]])
		}
	}
}

// A table is a hash table of entries, in which those with no ways are vacant.
type table struct {
	entries []entry
	shift   int
}

// reset empties the table and makes room for so many entries.
func (t *table) reset(size int) {
	width := bits.Len(uint(3 * size))
	t.entries, t.shift = slices.Grow(t.entries[:0], 1<<width)[:1<<width], 64-width
	clear(t.entries)
}

// slot returns the entry for a sum, or the vacant one where it belongs.
func (t *table) slot(sum uint64) *entry {
	const golden = 0x9e3779b97f4a7c15
	for i := int(sum * golden >> t.shift); ; i = (i + 1) & (len(t.entries) - 1) {
		if e := &t.entries[i]; e.ways == 0 || e.sum == sum {
			return e
		}
	}
}
