package quiz

import (
	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/pivot"
	"github.com/cluesat/cluesat/puzzles/quiz/internal/halves"
)

const maxPivots = 16

// pivots are the answers to the first questions.
func pivots(in Instance) []cluesat.Pivot[Sheet] {
	return pivot.First(yesName, min(in.Questions, maxPivots), func(key Sheet, q int) int { return int(key >> q & 1) })
}

// filterOf returns the test of whether a key is in a share.
func filterOf(in Instance, share cluesat.Share) halves.Filter {
	var f halves.Filter
	if !share.Whole() {
		f.Bits = min(in.Questions, maxPivots)
	}
	f.Keep = func(key uint64) bool {
		return share.HasFunc(f.Bits, func(q int) int { return int(key >> q & 1) })
	}
	return f
}
