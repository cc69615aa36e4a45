package knight

import (
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/internal/pivot"
)

// A tour's share depends on its moves to the right from the squares a1 to b3.
const cornerWidth, cornerHeight = 2, 3

// A link is a move in either direction, with its left square first.
type link [2]puzzlekit.Square

// pivotLinks returns those moves, and where the answer of the model lists each.
func pivotLinks(in Instance) (links []link, indices []int) {
	for i := range len(leaps) * min(cornerWidth, in.Width) * in.Height {
		if from, to, ok := in.move(i); ok && from.Row < cornerHeight {
			links, indices = append(links, link{from, to}), append(indices, i)
		}
	}
	return links, indices
}

func pivots(in Instance) (all []cluesat.Pivot[Tour]) {
	links, indices := pivotLinks(in)
	for i, l := range links {
		all = append(all, pivot.Bool(moveName, indices[i], func(tour Tour) bool {
			apart := slices.Index(tour, l[0]) - slices.Index(tour, l[1])
			apart = max(apart, -apart)
			return apart == 1 || in.Closed && apart == len(tour)-1
		}))
	}
	return all
}
