package variant

import (
	"iter"
	"slices"
)

// Houses returns the cells of each row, of each column and of each region.
func (v *Variant) Houses() (rows, columns, regions [][]int) {
	for i := 1; i <= v.Side; i++ {
		rows, columns = append(rows, v.Facing(Place{i, 0})), append(columns, v.Facing(Place{0, i}))
	}
	return rows, columns, v.regionCells()
}

// regionCells lists the regions in the order of their first cells.
func (v *Variant) regionCells() (regions [][]int) {
	for cell, region := range v.Regions {
		if region != NoRegion && slices.Index(v.Regions, region) == cell {
			regions = append(regions, v.regionOf(cell))
		}
	}
	return regions
}

func (v *Variant) regionOf(cell int) (cells []int) {
	for other, region := range v.Regions {
		if region == v.Regions[cell] && region != NoRegion {
			cells = append(cells, other)
		}
	}
	return cells
}

// ExtraHouses yields, by name, the cells that a clue requires to hold each digit once.
func (v *Variant) ExtraHouses() iter.Seq2[string, []int] {
	return func(yield func(string, []int) bool) {
		for _, c := range v.Clues {
			if v.isHouse(c) && !yield(v.Name(c), v.scopes(c)[0]) {
				return
			}
		}
	}
}

func (v *Variant) isHouse(c Clue) bool {
	return c.Kind == RisingDiagonal || c.Kind == FallingDiagonal || c.Kind == ExtraRegion && len(c.Cells) == v.Side
}

// HasOnlyHousesAndCages reports whether every region and every clue is a whole house or a cage.
func (v *Variant) HasOnlyHousesAndCages() bool {
	return !slices.ContainsFunc(v.regionCells(), func(cells []int) bool { return len(cells) < v.Side }) &&
		!slices.ContainsFunc(v.Clues, func(c Clue) bool { return !v.isHouse(c) && c.Kind != Cage })
}
