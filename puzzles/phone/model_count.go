package phone

import (
	"math/big"
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// orderings lets one model stand for many numbers. A relation sees only how two
// digits compare, so a group of digits with k different values can trade them for
// any other k in the same order. The model takes 0 to k-1, on behalf of all C(10,k)
// choices. That leaves at most 4683 models for the million numbers.
func orderings(b *encode.Builder, groups [Length][]encode.Int) encode.Classes {
	for _, group := range groups {
		for _, x := range group {
			b.Clause(x.AtMost(len(group) - 1))
			for v := range len(group) - 1 {
				noGap := []sat.Lit{x.AtMost(v)}
				for _, y := range group {
					noGap = append(noGap, y.Is(v))
				}
				b.Clause(noGap...)
			}
		}
	}
	size := func(m sat.Model) *big.Int {
		ways := 1
		for _, group := range groups {
			values := 0
			for _, x := range group {
				values = max(values, x.Value(m)+1)
			}
			for k := range values {
				ways = ways * (10 - k) / (k + 1)
			}
		}
		return big.NewInt(int64(ways))
	}
	return encode.Classes{Size: size}
}

// related divides the digits into the groups that chains of relations link.
// It leaves empty those that hold one of the first few digits, whose values matter.
func related(digits []encode.Int, in Instance, few int) (groups [Length][]encode.Int) {
	label := [Length]int{0, 1, 2, 3, 4, 5}
	for _, r := range in.Relations {
		from, to := label[r.Left-1], label[r.Right-1]
		for i := range label {
			if label[i] == from {
				label[i] = to
			}
		}
	}
	for i, x := range digits {
		if !slices.Contains(label[:few], label[i]) {
			groups[label[i]] = append(groups[label[i]], x)
		}
	}
	return groups
}
