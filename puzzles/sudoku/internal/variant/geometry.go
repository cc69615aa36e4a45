package variant

import (
	"fmt"
	"iter"
	"slices"
)

// This file finds the cells that a rule is about. What they must hold is for
// the model, the native search and the check to say, each in its own way.

// A Place is a row and a column, from 1. Those of a clue outside the grid may be
// 0, or one more than the side.
type Place struct{ Row, Column int }

func (p Place) String() string { return fmt.Sprintf("r%dc%d", p.Row, p.Column) }

func (p Place) plus(q Place) Place { return Place{p.Row + q.Row, p.Column + q.Column} }

// Minus returns the step from q to p.
func (p Place) Minus(q Place) Place { return Place{p.Row - q.Row, p.Column - q.Column} }

// PlaceOf returns where a cell is.
func (v *Variant) PlaceOf(cell int) Place { return Place{cell/v.Side + 1, cell%v.Side + 1} }

// CellName names a cell, from r1c1.
func (v *Variant) CellName(cell int) string { return v.PlaceOf(cell).String() }

// CellAt returns the cell at a place, if that is in the grid.
func (v *Variant) CellAt(p Place) (cell int, inside bool) {
	return (p.Row-1)*v.Side + p.Column - 1, min(p.Row, p.Column) >= 1 && max(p.Row, p.Column) <= v.Side
}

// Ray returns the cells that come after a place, step by step up to the edge.
func (v *Variant) Ray(from, step Place) (cells []int) {
	for {
		from = from.plus(step)
		cell, inside := v.CellAt(from)
		if !inside || step == (Place{}) {
			return cells
		}
		cells = append(cells, cell)
	}
}

// Facing returns the row or column that a place outside the grid looks along, if any.
func (v *Variant) Facing(p Place) []int {
	if _, inside := v.CellAt(p); inside {
		return nil
	}
	for _, step := range sideSteps {
		if cells := v.Ray(p, step); len(cells) > 0 {
			return cells
		}
	}
	return nil
}

// Outlook returns where a clue outside the grid stands, and its step inward.
func (v *Variant) Outlook(c Clue) (at, step Place) {
	first := v.PlaceOf(c.Cells[0])
	switch {
	case len(c.Cells) > 1:
		step = v.PlaceOf(c.Cells[1]).Minus(first)
	case first.Row == first.Column: // a diagonal of just a corner
		step = Place{-1, 1}
	default:
		step = Place{1, 1}
	}
	return first.Minus(step), step
}

var (
	sideSteps   = []Place{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	kingSteps   = []Place{{1, -1}, {1, 1}}
	knightSteps = []Place{{1, -2}, {1, 2}, {2, -1}, {2, 1}}
)

// around returns the cells that are one of the steps away.
func (v *Variant) around(cell int, steps []Place) (cells []int) {
	for _, step := range steps {
		if other, inside := v.CellAt(v.PlaceOf(cell).plus(step)); inside {
			cells = append(cells, other)
		}
	}
	return cells
}

// touch reports whether two cells share a side or a corner.
func (v *Variant) touch(a, b int) bool {
	return slices.Contains(v.around(min(a, b), slices.Concat(sideSteps, kingSteps)), max(a, b))
}

// pairs returns each cell with each that is one of the steps away.
func (v *Variant) pairs(steps []Place) (pairs [][]int) {
	for cell := range v.Regions {
		for _, other := range v.around(cell, steps) {
			pairs = append(pairs, []int{cell, other})
		}
	}
	return pairs
}

// unmarked returns the neighbours that have no clue of either kind between them.
func (v *Variant) unmarked(kind, other Kind) [][]int {
	return slices.DeleteFunc(v.pairs(sideSteps[:2]), func(pair []int) bool {
		return slices.ContainsFunc(v.Clues, func(c Clue) bool {
			return (c.Kind == kind || c.Kind == other) && slices.Contains(c.Cells, pair[0]) && slices.Contains(c.Cells, pair[1])
		})
	})
}

// ratios returns those that the black dots show, or the usual one.
func (v *Variant) ratios() (ratios []int) {
	for _, c := range v.Clues {
		if c.Kind == Ratio {
			ratios = append(ratios, c.Numbers[0])
		}
	}
	if len(ratios) == 0 {
		return []int{2}
	}
	return distinct(ratios)
}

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

// scopes returns the lists of cells to each of which a clue's rule applies.
func (v *Variant) scopes(c Clue) (scopes [][]int) {
	cells, n := c.Cells, len(c.Cells)
	switch c.Kind {
	case RisingDiagonal:
		return [][]int{v.Ray(Place{v.Side + 1, 0}, Place{-1, 1})}
	case FallingDiagonal:
		return [][]int{v.Ray(Place{}, Place{1, 1})}
	case DisjointGroups:
		scopes = make([][]int, v.Side)
		for _, region := range v.regionCells() {
			for i, cell := range region {
				scopes[i] = append(scopes[i], cell)
			}
		}
	case AntiKnight:
		return v.pairs(knightSteps)
	case AntiKing:
		return v.pairs(kingSteps)
	case Nonconsecutive, NegativeRatio:
		return v.unmarked(Difference, Ratio)
	case NegativeXV:
		return v.unmarked(X, V)
	case Minimum, Maximum: // the lesser cell comes first
		for _, other := range v.around(cells[0], sideSteps) {
			pair := []int{cells[0], other}
			if c.Kind == Maximum {
				slices.Reverse(pair)
			}
			if !v.marks(c.Kind, other) {
				scopes = append(scopes, pair)
			}
		}
	case RowIndexer:
		return [][]int{v.Facing(Place{0, v.PlaceOf(cells[0]).Column})}
	case ColumnIndexer:
		return [][]int{v.Facing(Place{v.PlaceOf(cells[0]).Row, 0})}
	case BoxIndexer:
		return [][]int{v.regionOf(cells[0])}
	case Clone:
		for i := range n / 2 {
			scopes = append(scopes, []int{cells[i], cells[n/2+i]})
		}
	case Palindrome:
		return mirrored(cells)[:n/2]
	case Thermometer, SlowThermometer, Whispers:
		for i := range n - 1 {
			scopes = append(scopes, cells[i:i+2])
		}
	case Renban, Nabner: // a loop comes back to its first cell
		return [][]int{distinct(cells)}
	default:
		return [][]int{cells}
	}
	return scopes
}

// marks reports whether a cell has a clue of a kind that takes one cell.
func (v *Variant) marks(kind Kind, cell int) bool {
	return slices.ContainsFunc(v.Clues, func(c Clue) bool { return c.Kind == kind && c.Cells[0] == cell })
}

// mirrored pairs a line's cells from its two ends. A middle cell stands alone.
func mirrored(cells []int) (pairs [][]int) {
	for ; len(cells) > 1; cells = cells[1 : len(cells)-1] {
		pairs = append(pairs, []int{cells[0], cells[len(cells)-1]})
	}
	if len(cells) == 1 {
		pairs = append(pairs, cells)
	}
	return pairs
}

// segments cuts a line where it crosses into another region. A loop's two ends are joined.
func (v *Variant) segments(cells []int) (segments [][]int) {
	for i, cell := range cells {
		if i == 0 || v.Regions[cell] != v.Regions[cells[i-1]] {
			segments = append(segments, nil)
		}
		segments[len(segments)-1] = append(segments[len(segments)-1], cell)
	}
	if last := len(segments) - 1; last > 0 && cells[0] == cells[len(cells)-1] {
		segments[0], segments = append(segments[last], segments[0][1:]...), segments[:last]
	}
	return segments
}

// ends splits a line into its two ends and the cells between them.
func ends[T any](line []T) (first, last T, middle []T) {
	return line[0], line[len(line)-1], line[1 : len(line)-1]
}

// distinct returns the items without their repeats.
func distinct[T comparable](items []T) (unique []T) {
	for _, item := range items {
		if !slices.Contains(unique, item) {
			unique = append(unique, item)
		}
	}
	return unique
}

// Footprint returns the places where a clue is drawn.
func (v *Variant) Footprint(c Clue) (places []Place) {
	cells := c.Cells
	switch layout := c.Kind.Layout(); {
	case layout == Outside || layout == Slant:
		at, _ := v.Outlook(c)
		return []Place{at}
	case c.Kind == RisingDiagonal || c.Kind == FallingDiagonal:
		cells = v.scopes(c)[0]
	}
	for _, cell := range cells {
		places = append(places, v.PlaceOf(cell))
	}
	return places
}

// ShaftStart returns the cell of an arrow's bulb that is nearest to its shaft.
func (v *Variant) ShaftStart(c Clue) int {
	distance := func(cell int) int {
		step := v.PlaceOf(cell).Minus(v.PlaceOf(c.Cells[c.Number()]))
		return step.Row*step.Row + step.Column*step.Column
	}
	return slices.MinFunc(c.Cells[:c.Number()], func(a, b int) int { return distance(a) - distance(b) })
}

// MarkedEnds returns the ends of a line that have a part of their own in its rule.
func (c Clue) MarkedEnds() []int {
	switch c.Kind {
	case Thermometer, SlowThermometer:
		return c.Cells[:1]
	case Between, Lockout, DoubleArrow:
		return []int{c.Cells[0], c.Cells[len(c.Cells)-1]}
	}
	return nil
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
