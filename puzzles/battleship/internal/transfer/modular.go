package transfer

import (
	"math"
	"math/big"
	"math/bits"
)

// A modulus keeps counts in one word. The zero modulus stands for 2^64, where
// the machine's own arithmetic does the reducing; the others are below 2^63.
type modulus uint64

// An adder adds from to to, entry by entry.
type adder func(to, from []uint64)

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

// addFloats is the adder of words that hold a float64.
func addFloats(to, from []uint64) {
	for i, n := range from[:len(to)] {
		to[i] = math.Float64bits(math.Float64frombits(to[i]) + math.Float64frombits(n))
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

// moduliAbove returns coprime moduli whose product is more than the bound.
func moduliAbove(bound *big.Int) (moduli []modulus) {
	product := big.NewInt(1)
	for m := modulus(0); product.Cmp(bound) <= 0; m = (m - 1) % (1 << 63) {
		if new(big.Int).ModInverse(product, m.big()) != nil {
			moduli = append(moduli, m)
			product.Mul(product, m.big())
		}
	}
	return moduli
}

// exactly finds n numbers from their remainders under each of the moduli, by
// the Chinese remainder theorem.
func exactly(moduli []modulus, n int, remaindersUnder func(modulus) ([]uint64, error)) ([]*big.Int, error) {
	numbers, product := make([]*big.Int, n), big.NewInt(1)
	for i := range numbers {
		numbers[i] = new(big.Int)
	}
	for _, m := range moduli {
		remainders, err := remaindersUnder(m)
		if err != nil {
			return nil, err
		}
		divisor := m.big()
		inverse := new(big.Int).ModInverse(product, divisor)
		for i, number := range numbers {
			digit := new(big.Int).SetUint64(remainders[i])
			digit.Sub(digit, number).Mul(digit, inverse).Mod(digit, divisor)
			number.Add(number, digit.Mul(digit, product))
		}
		product.Mul(product, divisor)
	}
	return numbers, nil
}
