package grid

import "slices"

// Touching returns the cell itself, the two cells at an edge, or the four at a corner.
func (p Place) Touching() []Place {
	var cells []Place
	for y := (p.Y - 1) | 1; y <= p.Y|1; y += 2 {
		for x := (p.X - 1) | 1; x <= p.X|1; x += 2 {
			cells = append(cells, Place{y, x})
		}
	}
	return cells
}

// Rim returns the four edges and the four corners of a cell.
func (p Place) Rim() []Place {
	rim := make([]Place, 0, 8)
	for _, d := range Directions {
		rim = append(rim, p.Side(d), p.Side(d).Side(d.Turned()))
	}
	return rim
}

// SidesOf returns the sides of all the places. One that two of them share is there twice.
func SidesOf(places ...Place) (sides []Place) {
	for _, p := range places {
		sides = append(sides, p.Sides()...)
	}
	return sides
}

// Exits returns the edges that lead from some cells to the rest of the board.
func (b *Board) Exits(cells []Place) []Place {
	sides, times := countSides(cells)
	return slices.DeleteFunc(sides, func(side Place) bool { return times[side] > 1 || !b.Inside(side) })
}

// Seams returns the edges between some cells, each twice.
func Seams(cells []Place) []Place {
	sides, times := countSides(cells)
	return slices.DeleteFunc(sides, func(side Place) bool { return times[side] == 1 })
}

func countSides(cells []Place) (sides []Place, times map[Place]int) {
	sides, times = SidesOf(cells...), make(map[Place]int)
	for _, side := range sides {
		times[side]++
	}
	return sides, times
}

// Cross returns the edges that the four arms of a cell would cross in up to so many steps.
func (b *Board) Cross(cell Place, steps int) (edges []Place) {
	for _, d := range Directions {
		ray := b.Ray(cell, d)
		for _, p := range ray[:min(steps, len(ray))] {
			edges = append(edges, p.Side(d.Opposite()))
		}
	}
	return edges
}

// Near returns the edges that a walk from a cell could cross in up to so many steps.
func (b *Board) Near(cell Place, steps int) (edges []Place) {
	reach := 2*steps - 1
	for y := max(cell.Y-reach, 1); y <= min(cell.Y+reach, 2*b.Height-1); y++ {
		left := reach - max(y-cell.Y, cell.Y-y)
		for x := max(cell.X-left, 1); x <= min(cell.X+left, 2*b.Width-1); x++ {
			if p := (Place{y, x}); p.IsEdge() {
				edges = append(edges, p)
			}
		}
	}
	return edges
}
