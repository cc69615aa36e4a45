package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
)

// A part is as much of a region as is sure.
type part struct {
	first grid.Place
	size  int
	open  bool // whether it can still grow
	goal  int  // the size of the region, as its numbers or borders tell, or Unknown
	torn  bool // whether its numbers differ
}

// survey returns the part that each cell is in.
func survey(m *grid.Marks) []*part {
	regions := m.Regions()
	parts, of := make([]part, slices.Max(regions)+1), make([]*part, len(regions))
	for i, cell := range m.Cells() {
		p := &parts[regions[i]]
		if p.size == 0 {
			p.first, p.goal = cell, grid.Unknown
		}
		sure, possible := m.Count(grid.Border, cell.Sides()...)
		of[i], p.size, p.open = p, p.size+1, p.open || sure < possible
		if n := m.ClueAt(cell).Number(); n != grid.Unknown {
			p.goal, p.torn = n, p.torn || p.goal != grid.Unknown && p.goal != n
		}
	}
	for i := range parts {
		if p := &parts[i]; !p.open {
			p.goal = p.size
		}
	}
	return of
}

// canGrow reports whether each open part can reach its goal, without running into
// another number or up against its own.
func canGrow(m *grid.Marks, parts []*part) bool {
	goal := func(cell grid.Place) int { return parts[m.Ordinal(cell)].goal }
	for i, p := range parts {
		if !p.open || p.goal == grid.Unknown || i != m.Ordinal(p.first) {
			continue
		}
		suits := func(from, cell grid.Place) bool {
			for _, d := range grid.Directions {
				if next := cell.Step(d); m.Has(next) && m.Is(cell.Side(d), grid.Border) && goal(next) == p.goal {
					return false
				}
			}
			return m.Can(grid.Between(from, cell), grid.Empty) && (goal(cell) == grid.Unknown || goal(cell) == p.goal)
		}
		if p.torn || !m.HasRoom(p.goal, suits, p.first) {
			return m.Blame(m.Region(p.first)...)
		}
	}
	return true
}

// regionSizes returns the size of each cell's region, or Unknown while that can still grow.
func regionSizes(m *grid.Marks) (sizes []int) {
	for _, p := range survey(m) {
		if p.open {
			sizes = append(sizes, grid.Unknown)
		} else {
			sizes = append(sizes, p.size)
		}
	}
	return sizes
}
