// Package halves counts the words of up to 64 bits that agree with a few given
// words in given numbers of places, by meeting in the middle.
//
// The demands are packed into one sum, to which each bit adds its own amount.
// Each half of a word comes from two short lists, one slice of the sums at a time,
// so the table that joins the halves fits a cache (Schroeppel and Shamir 1981).
package halves

import (
	"cmp"
	"context"
	"math/big"
	"math/bits"
	"slices"
)

// A Demand is a word, and in how many places another must agree with it.
type Demand struct {
	Word   uint64
	Places int
}

// A Plan is a count that is ready to run, in independent pieces.
type Plan struct {
	left, right half
	target      uint64   // what the amounts of a word add up to
	splits      [][2]int // how the first demand's places may fall between the halves
	slices      int      // a power of two

	// Steps is how many half words the count goes through, at about ten nanoseconds each.
	Steps int
}

// New plans the count for words of n bits, or returns nil if the demands do not
// fit one sum. There must be a demand, and their places must be possible modulo 2.
func New(n int, demands []Demand, filter Filter) *Plan {
	cut := cut{max(n/2, filter.Bits), -1}
	if filter.Bits == 0 {
		demands, cut = arrange(n, demands)
	}
	columns, target, ok := pack(n, demands, filter.Bits)
	if !ok {
		return nil
	}
	first, p := demands[0], &Plan{target: target}
	for k := max(first.Places-(n-cut.size), 0); k <= min(first.Places, cut.size); k++ {
		if cut.places < 0 || k == cut.places {
			p.splits = append(p.splits, [2]int{k, first.Places - k})
		}
	}
	p.right = newHalf(columns[cut.size:])
	if filter.Bits == 0 {
		p.left = newHalf(columns[:cut.size])
	} else {
		p.left = half{short: filter.sums(columns[:filter.Bits], first.Word), long: sums(columns[filter.Bits:cut.size])}
	}
	for _, split := range p.splits {
		p.Steps += p.left.ways(split[0]) + p.right.ways(split[1])
	}
	const sliceSteps, maxSlices = 1 << 15, 1 << 12
	p.slices = min(1<<bits.Len(uint(p.Steps/sliceSteps)), maxSlices)
	p.left.index(p.slices)
	p.right.index(p.slices)
	return p
}

// A cut says how many bits the left half has, and in how many of them a word
// agrees with the first demand, or -1 if that is open.
type cut struct{ size, places int }

// arrange puts two demands first whose words differ in about half of the bits, if
// there are such. Those bits make a good left half, as the two fix its places.
func arrange(n int, demands []Demand) ([]Demand, cut) {
	const maxHalf = 36
	best, bestWays, first := cut{n / 2, -1}, int64(2)<<(n/2), [2]int{0, 0}
	for i, d := range demands {
		for j, e := range demands[:i] {
			size, places := overlap(e, d)
			if max(size, n-size) > maxHalf || places < 0 || places > e.Places {
				continue
			}
			if ways := choose(size, places) + choose(n-size, e.Places-places); ways < bestWays {
				best, bestWays, first = cut{size, places}, ways, [2]int{j, i}
			}
		}
	}
	demands = slices.Clone(demands)
	if best.places >= 0 {
		demands[0], demands[first[0]] = demands[first[0]], demands[0]
		demands[1], demands[first[1]] = demands[first[1]], demands[1]
	}
	return demands, best
}

// overlap returns in how many bits the words of two demands differ, and in how
// many of those a word that meets both agrees with d.
func overlap(d, e Demand) (size, places int) {
	size = bits.OnesCount64(d.Word ^ e.Word)
	return size, (d.Places - e.Places + size) / 2
}

func choose(n, k int) int64 { return new(big.Int).Binomial(int64(n), int64(k)).Int64() }

// pack returns what each bit adds to the sum if it agrees with the first demand,
// and the sum of the words that meet the others. Each of those has a digit in a
// mixed radix, for its overlap with the nearest before it. The radixes are odd, so
// that the low bits of a sum depend on every digit.
//
// After the fixed ones, the bits come in the order of how they differ from the first
// word. That starts with the left half, and puts bits with like effects side by side.
func pack(n int, demands []Demand, fixed int) (amounts []uint64, target uint64, ok bool) {
	type column struct{ pattern, amount uint64 }
	columns, unit := make([]column, n), uint64(1)
	for i, d := range demands[1:] {
		near := slices.MinFunc(demands[:i+1], func(x, y Demand) int {
			return bits.OnesCount64(x.Word^d.Word) - bits.OnesCount64(y.Word^d.Word)
		})
		for bit := range columns {
			c := &columns[bit]
			c.pattern = c.pattern<<1 | (d.Word^demands[0].Word)>>bit&1
			switch {
			case (d.Word^near.Word)>>bit&1 == 0:
			case (near.Word^demands[0].Word)>>bit&1 == 0:
				c.amount += unit
			default:
				c.amount, target = c.amount-unit, target-unit
			}
		}
		size, places := overlap(near, d)
		target += uint64(places) * unit
		var overflow uint64
		overflow, unit = bits.Mul64(unit, uint64(max(places, size-places)+1)|1)
		if overflow != 0 {
			return nil, 0, false
		}
	}
	slices.SortFunc(columns[fixed:], func(x, y column) int { return cmp.Compare(y.pattern, x.pattern) })
	for _, c := range columns {
		amounts = append(amounts, c.amount)
	}
	return amounts, target, true
}

// Pieces returns how many pieces the count has.
func (p *Plan) Pieces() int { return min(p.slices, 64) }

// Count returns the number of words in one piece. It is safe from many goroutines.
func (p *Plan) Count(ctx context.Context, piece int) (*big.Int, error) {
	var (
		t     table
		count uint64 // at most C(64,32)
	)
	for slice := uint64(piece); slice < uint64(p.slices); slice += uint64(p.Pieces()) {
		for _, split := range p.splits {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			size := 0
			p.left.pair(split[0], slice, func(_ entry, run []entry) { size += len(run) })
			t.reset(size)
			p.left.pair(split[0], slice, t.add)
			p.right.pair(split[1], p.target-slice, func(a entry, run []entry) {
				count += a.ways * t.complete(p.target-a.sum, run)
			})
		}
	}
	return new(big.Int).SetUint64(count), nil
}
