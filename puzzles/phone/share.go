package phone

import (
	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/pivot"
)

// pivotDigits is how many digits, from the left, decide a number's share.
const pivotDigits = 3

func pivots(Instance) []cluesat.Pivot[Number] {
	return pivot.First(digitName, pivotDigits, func(n Number, i int) int { return n[i] })
}
