package variant

import (
	"fmt"
	"slices"
)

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
