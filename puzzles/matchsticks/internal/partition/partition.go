// Package partition counts the ways to write a number as a sum of given parts.
package partition

import (
	"context"
	"math/big"
	"math/bits"
)

// Counts returns, for each n up to most, how many multisets of the parts add up
// to n. Parts are positive, and two of the same size are still different parts.
//
// It uses Euler's recurrence n·p(n) = Σ s(k)·p(n-k), where s(k) is the sum of the
// parts that divide k. So its time does not depend on how many parts there are.
func Counts(ctx context.Context, parts []int, most int) ([]*big.Int, error) {
	sums := make([]uint, most+1) // s(k) is at most-k, to line up with p(n-k)
	for _, part := range parts {
		for k := part; k <= most; k += part {
			sums[most-k] += uint(part)
		}
	}
	counts := []*big.Int{big.NewInt(1)}
	var table columns
	for n := 1; n <= most; n++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		table.add(counts[n-1])
		next := table.weighted(sums[most-n : most])
		counts = append(counts, next.Quo(next, big.NewInt(int64(n))))
	}
	return counts, nil
}

// columns holds a list of large numbers word by word, least significant first,
// so that a weighted sum needs no carry from one word to the next until its end.
// A column starts at the first number that is long enough to need it.
type columns [][]uint

func (c *columns) add(n *big.Int) {
	words := n.Bits()
	for len(*c) < len(words) {
		*c = append(*c, nil)
	}
	for i := range *c {
		var word big.Word
		if i < len(words) {
			word = words[i]
		}
		(*c)[i] = append((*c)[i], uint(word))
	}
}

// weighted returns the sum of each number times its weight. The weights must add
// up to less than a word holds.
func (c columns) weighted(weights []uint) *big.Int {
	var words []big.Word
	var carry uint
	for _, column := range c {
		low, high := carry, uint(0)
		for i, weight := range weights[len(weights)-len(column):] {
			over, product := bits.Mul(column[i], weight)
			low, carry = bits.Add(low, product, 0)
			high, _ = bits.Add(high, over, carry)
		}
		words, carry = append(words, big.Word(low)), high
	}
	return new(big.Int).SetBits(append(words, big.Word(carry)))
}
