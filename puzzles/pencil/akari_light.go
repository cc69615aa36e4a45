package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/sat"
)

func allLit(b *grid.Board, require func(grid.Constraint)) {
	rowRuns := make([][]grid.Place, b.Width*b.Height)
	for _, run := range b.Runs() {
		for _, cell := range run {
			if across := rowRuns[b.Ordinal(cell)]; across != nil {
				require(litAlong(across, run))
			}
			rowRuns[b.Ordinal(cell)] = run
		}
	}
}

// litAlong demands a bulb in one of the two runs that cross at a cell.
func litAlong(across, down []grid.Place) grid.Constraint {
	lit := grid.Some(grid.Object, slices.Concat(across, down)...)
	if len(lit.Places) > longRuns {
		lit.Post = func(m *grid.Model) { m.Clause(hasBulb(m, across), hasBulb(m, down)) }
	}
	return lit
}

// longRuns is the length of two runs above which their cells share a literal for each.
const longRuns = 16

func hasBulb(m *grid.Model, run []grid.Place) sat.Lit {
	type key struct{ first, last grid.Place }
	return grid.Shared(m, key{run[0], run[len(run)-1]}, func() sat.Lit { return m.Or(m.Are(grid.Object, run...)...) })
}
