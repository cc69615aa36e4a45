package quiz

import (
	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/pivot"
)

// pivots are the answers to the first questions.
func pivots(in Instance) []cluesat.Pivot[Sheet] {
	const enough = 16
	return pivot.First(yesName, min(in.Questions, enough), func(key Sheet, q int) int { return int(key >> q & 1) })
}
