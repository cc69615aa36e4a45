package halves

import "slices"

// An entry is a sum, and the number of ways to make it.
type entry struct{ sum, ways uint64 }

// A half holds the sums of a short run of bits and of a longer one, each by how
// many of its bits agree with the first demand.
type half struct {
	short, long [][]entry

	// The sums of long[k] that end in the bits of s are from starts[k][s] to starts[k][s+1].
	starts [][]int32
	mask   uint64
}

func newHalf(amounts []uint64) half {
	short := len(amounts) * 4 / 9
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

// index puts the lists in the order of their sums' slices, so that pair reads
// memory in order.
func (h *half) index(count int) {
	h.mask = uint64(count - 1)
	for _, list := range h.short {
		slices.SortFunc(list, func(x, y entry) int { return int(y.sum&h.mask) - int(x.sum&h.mask) })
	}
	for k, list := range h.long {
		starts := make([]int32, count+1)
		for _, e := range list {
			starts[e.sum&h.mask]++
		}
		for s := range count {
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
