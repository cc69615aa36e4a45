package phone

import (
	"context"
	"iter"
	"math/big"
	"math/bits"

	"github.com/cluesat/cluesat"
)

// A digitSet has bit d set for the digit d.
type digitSet uint16

const anyDigit digitSet = 1<<10 - 1

// A search fills in a number from the left. It ends within milliseconds, so it
// has no need to watch a context.
type search struct {
	// fits[i][j][d] is what position i may hold when position j holds d.
	fits   [Length][Length][10]digitSet
	number Number
}

func newSearch(in Instance) *search {
	s := new(search)
	for i := range Length {
		for j := range Length {
			for d := range 10 {
				s.fits[i][j][d] = anyDigit
			}
		}
	}
	for _, r := range in.Relations {
		for left := range 10 {
			for right := range 10 {
				if !r.Sign.Holds(left, right) {
					s.fits[r.Left-1][r.Right-1][right] &^= 1 << left
					s.fits[r.Right-1][r.Left-1][left] &^= 1 << right
				}
			}
		}
	}
	return s
}

// choices returns the digits that can follow those before position i.
func (s *search) choices(i int) digitSet {
	if s.fits[i][i][0]&1 == 0 { // a relation such as 1<1, which fails for every digit alike
		return 0
	}
	set := anyDigit
	for j, digit := range s.number[:i] {
		set &= s.fits[i][j][digit]
	}
	return set
}

// fill calls visit for each way to fill the positions from i up to end, until it returns false.
func (s *search) fill(i, end int, visit func() bool) bool {
	if i == end {
		return visit()
	}
	for set := s.choices(i); set != 0; set &= set - 1 {
		s.number[i] = bits.TrailingZeros16(uint16(set))
		if !s.fill(i+1, end, visit) {
			return false
		}
	}
	return true
}

func native(_ context.Context, in Instance, _ cluesat.Work) iter.Seq2[Number, error] {
	return func(yield func(Number, error) bool) {
		s := newSearch(in)
		s.fill(0, Length, func() bool { return yield(s.number, nil) })
	}
}

// total counts the choices for the last digit without trying each.
func total(_ context.Context, in Instance, w cluesat.Work) (*big.Int, error) {
	const last = Length - 1
	s, count := newSearch(in), 0
	s.fill(0, last, func() bool {
		if w.Share.Has(s.number[:pivotDigits]...) {
			count += bits.OnesCount16(uint16(s.choices(last)))
		}
		return true
	})
	return big.NewInt(int64(count)), nil
}
