package phone

import (
	"math/big"
	"math/bits"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// orderings lets one model stand for many numbers. A relation sees only how two
// digits compare, so a group of digits with k different values can trade them
// for any other k in the same order, in C(10,k) ways. Even when all six digits
// are in one group, that leaves at most 4683 classes of the million numbers.
func orderings(b *encode.Builder, digits []encode.Int, in Instance) encode.Classes {
	group := groups(in)
	order := []sat.Lit{}
	for i, x := range digits {
		b.Clause(x.AtMost(Length - 1)) // enough values to put the digits in any order
		for j, y := range digits {
			if i != j && group[i] == group[j] {
				order = append(order, b.IsLess(x, y))
			}
		}
	}
	size := func(m sat.Model) *big.Int {
		var values [Length]uint // by group, as a set
		for i, x := range digits {
			values[group[i]] |= 1 << x.Value(m)
		}
		ways := 1
		for _, set := range values {
			for k := range bits.OnesCount(set) {
				ways = ways * (10 - k) / (k + 1)
			}
		}
		return big.NewInt(int64(ways))
	}
	return encode.Classes{By: order, Size: size}
}

// groups labels the positions, alike where a chain of relations links them.
func groups(in Instance) (label [Length]int) {
	for i := range label {
		label[i] = i
	}
	for _, r := range in.Relations {
		from, to := label[r.Left-1], label[r.Right-1]
		for i := range label {
			if label[i] == from {
				label[i] = to
			}
		}
	}
	return label
}
