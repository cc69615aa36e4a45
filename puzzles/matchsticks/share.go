package matchsticks

import (
	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/pivot"
)

// pivots are the numbers of blocks of the smallest shapes, which vary the most.
// Counting a share tries all their values, so a large instance gets fewer.
func pivots(in Instance) []cluesat.Pivot[Set] {
	all, most := shapes(in), 4
	if in.Matches > 500 {
		most = 2
	}
	return pivot.First(copiesName, min(len(all), most), func(set Set, i int) int { return set.copies(all[i]) })
}

func (s Set) copies(shape Block) (n int) {
	for _, b := range s {
		if b == shape {
			n++
		}
	}
	return n
}
