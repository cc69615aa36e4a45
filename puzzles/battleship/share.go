package battleship

import (
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/internal/pivot"
)

// pivots are the first few cells that could hold a ship.
func pivots(in Instance) (all []cluesat.Pivot[Placement]) {
	const enough = 12
	for i := 0; i < in.Size*in.Size && len(all) < enough; i++ {
		if c := in.cell(i); !slices.Contains(in.Misses, c) {
			all = append(all, pivot.Bool(shipName, i, func(p Placement) bool { return p.holds(c) }))
		}
	}
	return all
}
