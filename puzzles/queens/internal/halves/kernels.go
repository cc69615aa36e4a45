package halves

import "math/bits"

// queryGroup is how many queries a vector kernel matches in one step.
const queryGroup = 4

// kernels are the inner loops, in the version for one kind of processor.
type kernels struct {
	name string
	// extend writes the children of parents to the front of children and
	// counts them. Parents has a multiple of lanes placements, each with at
	// most freeRows free rows, and children has room for lanes more than that
	// can give.
	extend func(children, parents level, freeRows int) int
	// match counts the disjoint pairs of a query and a set in t. The number of
	// queries is a multiple of queryGroup.
	match func(t table, queries []uint64) uint64
	// filter writes the sets whose bit for the diagonal has the given value to
	// the front of to, and counts them. The number of sets is a multiple of
	// lanes, and to has room for lanes more than it gets.
	filter func(to, sets []uint64, diagonal int, bit uint64) int
	// exchange swaps the off-diagonal squares of the given side in each 64 by
	// 64 matrix of bits. Low has the lower side bits of every 2*side.
	exchange func(m *matrix, side int, low uint64)
	// subtract writes each block of from, less the sets in minus, to the same
	// index of to. From is not empty.
	subtract func(to, from []block, minus *block)
}

// usableKernels returns the kernels that this processor runs, fastest first.
func usableKernels() []kernels {
	return append(vectorKernels(), kernels{"portable", extendPortable, matchPortable, filterPortable, exchangePortable, subtractPortable})
}

func bestKernels() kernels { return usableKernels()[0] }

func extendPortable(children, parents level, freeRows int) int {
	n := 0
	for i, free := range parents.free {
		rising, falling := parents.rising[i], parents.falling[i]
		untried := free
		for range freeRows {
			row := untried & -untried
			untried ^= row
			// Writing first and keeping it or not avoids a branch that cannot be predicted.
			children.free[n], children.rising[n], children.falling[n] = free^row, (rising|row)<<1, (falling|row)>>1
			if row&^(rising|falling) != 0 {
				n++
			}
		}
	}
	return n
}

func matchPortable(t table, queries []uint64) uint64 {
	pairs := 0
	for _, query := range queries {
		b := &t[0][query%(1<<chunkBits)]
		w0, w1, w2, w3, w4, w5, w6, w7 := b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7]
		for i := 1; i < len(t); i++ {
			query >>= chunkBits
			b = &t[i][query%(1<<chunkBits)]
			w0, w1, w2, w3, w4, w5, w6, w7 = w0&b[0], w1&b[1], w2&b[2], w3&b[3], w4&b[4], w5&b[5], w6&b[6], w7&b[7]
		}
		pairs += bits.OnesCount64(w0) + bits.OnesCount64(w1) + bits.OnesCount64(w2) + bits.OnesCount64(w3) +
			bits.OnesCount64(w4) + bits.OnesCount64(w5) + bits.OnesCount64(w6) + bits.OnesCount64(w7)
	}
	return uint64(pairs)
}

func filterPortable(to, sets []uint64, diagonal int, bit uint64) int {
	n := 0
	for _, set := range sets {
		to[n] = set
		n += int(^(set>>(diagonal&63) ^ bit) & 1)
	}
	return n
}

func exchangePortable(m *matrix, side int, low uint64) {
	apart := side * blockWords
	for i := 0; i < blockSize; i = (i + apart + 1) &^ apart {
		differ := (m[i]>>(side&63) ^ m[i+apart]) & low
		m[i] ^= differ << (side & 63)
		m[i+apart] ^= differ
	}
}

func subtractPortable(to, from []block, minus *block) {
	for i := range from {
		for w, sets := range minus {
			to[i][w] = from[i][w] &^ sets
		}
	}
}
