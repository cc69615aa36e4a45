package knight

import (
	"math/rand/v2"
	"slices"
)

// wander returns a tour a few of Pósa's rotations away from the given one, with
// the same start. It reaches tours of narrow boards that splicing never makes.
func wander(tour Tour, closed bool, random *rand.Rand) Tour {
	const rounds = 8
	start := tour[0]
	for range rounds {
		cut := 0
		if closed {
			cut = random.IntN(len(tour))
		}
		path := slices.Concat(tour[cut:], tour[:cut])
		for range len(path) {
			rotate(path, random)
			if !closed || isMove(path[0], path[len(path)-1]) {
				tour = path
				break
			}
		}
	}
	cut := slices.Index(tour, start)
	return slices.Concat(tour[cut:], tour[:cut])
}

// rotate joins the path's end to an earlier square, and runs what followed that backwards.
func rotate(path Tour, random *rand.Rand) {
	var pivots []int
	for i := range len(path) - 2 {
		if isMove(path[i], path[len(path)-1]) {
			pivots = append(pivots, i)
		}
	}
	if len(pivots) > 0 {
		slices.Reverse(path[pivots[random.IntN(len(pivots))]+1:])
	}
}
