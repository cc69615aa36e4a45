package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
)

// orbit returns the cells that a dot can reach while it reaches their images too.
func orbit(m *grid.Model, c grid.Clue) []grid.Place {
	free := func(cell grid.Place) bool {
		return m.Board.Has(cell) && !m.Board.Clued(cell) && !slices.ContainsFunc(cell.Rim(), m.Board.Clued)
	}
	return m.Flood(func(_, to grid.Place) bool { return free(to) && free(to.Mirrored(c.At)) }, c.At.Touching()...)
}

func symmetric(b *grid.Board) grid.Constraint {
	dots := b.Clues()
	return grid.Constraint{
		Places: b.Links(),
		Post: func(m *grid.Model) {
			for _, dot := range dots {
				for _, cell := range orbit(m, dot) {
					m.Implies(grid.Territory(orbit).Owns(m, dot, cell), grid.Territory(orbit).Owns(m, dot, cell.Mirrored(dot.At)))
				}
			}
		},
		Judge: func(m *grid.Marks) bool {
			owners := make([]*grid.Clue, b.Width*b.Height)
			return claimSureCells(m, dots, owners) && allWithinReach(m, dots, owners)
		},
	}
}

// claimSureCells gives each dot the cells that are joined to it, or whose images
// are. It reports whether no cell goes to two dots, and no border parts a region.
func claimSureCells(m *grid.Marks, dots []grid.Clue, owners []*grid.Clue) bool {
	for i, dot := range dots {
		either := func(edge grid.Place, mark int) bool { return m.Is(edge, mark) || m.Is(edge.Mirrored(dot.At), mark) }
		for _, cell := range m.Flood(func(from, to grid.Place) bool { return either(grid.Between(from, to), grid.Empty) }, dot.At.Touching()...) {
			for _, d := range grid.Directions {
				if m.Is(cell.Side(d), grid.Border) && (m.Flooded(cell.Step(d)) || either(cell.Side(d), grid.Empty)) {
					return m.Blame(dot.At, cell)
				}
			}
			if owners[m.Ordinal(cell)] != nil {
				return m.Blame(dot.At, cell)
			}
			owners[m.Ordinal(cell)] = &dots[i]
		}
	}
	return true
}

// allWithinReach reports whether each cell can be joined to some dot, along with its image.
func allWithinReach(m *grid.Marks, dots []grid.Clue, owners []*grid.Clue) bool {
	reached := make([]bool, len(owners))
	for i, dot := range dots {
		open := func(from, to grid.Place) bool {
			return m.Can(grid.Between(from, to), grid.Empty) && (owners[m.Ordinal(to)] == nil || owners[m.Ordinal(to)] == &dots[i])
		}
		both := func(from, to grid.Place) bool {
			return open(from, to) && open(from.Mirrored(dot.At), to.Mirrored(dot.At))
		}
		for _, cell := range m.Flood(both, dot.At.Touching()...) {
			reached[m.Ordinal(cell)] = true
		}
	}
	i := slices.Index(reached, false)
	return i < 0 || m.Blame(m.Cells()[i])
}
