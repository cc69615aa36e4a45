package sat

import (
	"errors"
	"math"
)

// MaxWeight bounds the size of a sum, its base and all its weights together,
// so that arithmetic on it cannot overflow.
const MaxWeight = 1 << 60

var errTooHeavy = errors.New("the weights of a sum add up to more than 2^60")

func (s Sum) tooHeavy() bool {
	total := magnitude(s.Base)
	for _, t := range s.Terms {
		total += magnitude(t.Weight)
		if total > MaxWeight {
			break
		}
	}
	return total > MaxWeight
}

func magnitude(n int) int {
	if n < -MaxWeight || n > MaxWeight {
		return MaxWeight + 1
	}
	return max(n, -n)
}

// overflowed stands for a number that an int cannot hold. It stays so in plus and times.
const overflowed = math.MaxInt

func plus(a, b int) int {
	if a == overflowed || b == overflowed || (a+b < a) != (b < 0) {
		return overflowed
	}
	return a + b
}

func times(a, b int) int {
	const largest = 3 << 61 // far enough below 2^63 for any rounding
	if math.Abs(float64(a)*float64(b)) > largest {
		return overflowed
	}
	return a * b
}
