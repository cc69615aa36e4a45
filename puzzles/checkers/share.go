package checkers

import (
	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/pivot"
)

// straightName is the part of the model's answer that decides its share: for
// each of the crossroads, whether the capture goes straight through.
const straightName = "straight"

// crossroads returns the first few squares of each lattice, in reading order, that
// a capture might go straight through, between up left and down right. Coming
// first, they add least to the work of a sweep.
func crossroads(b Board) (list []square) {
	const enough = 12
	var wanted [lattices]int
	for q, piece := range b.squares() {
		if piece == Black {
			wanted[lattice(q)] = enough
		}
	}
	for q, piece := range b.squares() {
		if piece != White && wanted[lattice(q)] > 0 && b.leaps(q, upLeft) && b.leaps(q, downRight) {
			list = append(list, q)
			wanted[lattice(q)]--
		}
	}
	return list
}

func pivots(b Board) (list []cluesat.Pivot[Capture]) {
	for i, q := range crossroads(b) {
		above, below := upLeft.from(q, 2), downRight.from(q, 2)
		list = append(list, pivot.Bool(straightName, i, func(c Capture) bool {
			for k := 2; k < len(c); k++ {
				if c[k-2] == above && c[k] == below || c[k-2] == below && c[k] == above {
					return true
				}
			}
			return false
		}))
	}
	return list
}
