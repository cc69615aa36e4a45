package tally

import (
	"math/big"
	"math/bits"

	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

// A modulus keeps counts in one word. The zero modulus stands for 2^64, where
// the machine's own arithmetic does the reducing; the others are below 2^63.
type modulus uint64

// add adds from to to, entry by entry.
func (m modulus) add(to, from []uint64) {
	from = from[:len(to)]
	if m != 0 {
		for i, n := range from {
			to[i] = m.sum(to[i], n)
		}
		return
	}
	for ; len(to) >= 4 && len(from) >= 4; to, from = to[4:], from[4:] {
		to[0] += from[0]
		to[1] += from[1]
		to[2] += from[2]
		to[3] += from[3]
	}
	for i := range to {
		to[i] += from[i]
	}
}

// sum has no branch, which would go either way at random.
func (m modulus) sum(a, b uint64) uint64 {
	over := a + b - uint64(m)
	return over + uint64(m)&uint64(int64(over)>>63)
}

// dot returns the sum of the products of a and b.
func (m modulus) dot(a, b []uint64) (sum uint64) {
	b = b[:len(a)]
	if m == 0 {
		for i := range a {
			sum += a[i] * b[i]
		}
		return sum
	}
	for i := range a {
		if high, low := bits.Mul64(a[i], b[i]); high|low != 0 {
			sum = m.sum(sum, bits.Rem64(high, low, uint64(m)))
		}
	}
	return sum
}

func (m modulus) big() *big.Int {
	if m == 0 {
		return new(big.Int).Lsh(big.NewInt(1), 64)
	}
	return new(big.Int).SetUint64(uint64(m))
}

// exactly returns n numbers, none more than the placements of p, given a way
// to compute them under any modulus. It uses as many moduli as the size calls
// for and joins the results by the Chinese remainder theorem.
func exactly(p *packing.Problem, n int, residues func(modulus) ([]uint64, error)) ([]*big.Int, error) {
	numbers := make([]*big.Int, n)
	for i := range numbers {
		numbers[i] = new(big.Int)
	}
	bound, product := upperBound(p), big.NewInt(1)
	for m := modulus(0); product.Cmp(bound) <= 0; m = (m - 1) % (1 << 63) {
		divisor := m.big()
		inverse := new(big.Int).ModInverse(product, divisor)
		if inverse == nil {
			continue // m shares a factor with an earlier modulus
		}
		remainders, err := residues(m)
		if err != nil {
			return nil, err
		}
		for i, number := range numbers {
			digit := new(big.Int).SetUint64(remainders[i])
			digit.Sub(digit, number).Mul(digit, inverse).Mod(digit, divisor)
			number.Add(number, digit.Mul(digit, product))
		}
		product.Mul(product, divisor)
	}
	return numbers, nil
}

// upperBound counts the placements as if ships could overlap.
func upperBound(p *packing.Problem) *big.Int {
	bound := big.NewInt(1)
	for length, berths := range p.BerthCounts() {
		bound.Mul(bound, new(big.Int).Binomial(int64(berths), int64(p.Fleet[length])))
	}
	return bound
}
