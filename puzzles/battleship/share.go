package battleship

import (
	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/pivot"
)

// pivots are the first few cells that no shot has settled, in the order of a count.
func pivots(in Instance) (all []cluesat.Pivot[Placement]) {
	const enough = 12
	upright, turn := in.upright()
	cells := upright.unshot()
	for _, c := range each(cells[:min(len(cells), enough)], turn) {
		all = append(all, pivot.Bool(shipName, in.index(c), func(p Placement) bool { return p.Holds(c) }))
	}
	return all
}
