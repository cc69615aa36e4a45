package phone

import (
	"github.com/cluesat/cluesat"
)

// pivotDigits is how many digits, from the left, decide a number's share.
const pivotDigits = 3

func pivots(Instance) []cluesat.Pivot[Number] {
	all := make([]cluesat.Pivot[Number], pivotDigits)
	for i := range all {
		all[i] = cluesat.Pivot[Number]{Name: digitName, Index: i, Of: func(n Number) int { return n[i] }}
	}
	return all
}
