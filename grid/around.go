package grid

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

// Near returns the places that keep approves, of those that lie within so many steps of a cell.
func (b *Board) Near(cell Place, steps int, keep func(Place) bool) (places []Place) {
	for y := max(cell.Y-2*steps, 1); y <= min(cell.Y+2*steps, 2*b.Height-1); y++ {
		aside := 2*steps - max(y-cell.Y, cell.Y-y)
		for x := max(cell.X-aside, 1); x <= min(cell.X+aside, 2*b.Width-1); x++ {
			if p := (Place{y, x}); keep(p) {
				places = append(places, p)
			}
		}
	}
	return places
}
