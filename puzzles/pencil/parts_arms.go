package pencil

import "github.com/cluesat/cluesat/grid"

// These measure a region in straight lines from a cell, for shikaku and sashigane.

// armEdges returns the edges that the four arms of a cell would cross in up to so many steps.
func armEdges(b *grid.Board, cell grid.Place, steps int) (edges []grid.Place) {
	for _, d := range grid.Directions {
		ray := b.Ray(cell, d)
		for _, p := range ray[:min(steps, len(ray))] {
			edges = append(edges, p.Side(d.Opposite()))
		}
	}
	return edges
}

// armLength returns the least and the most steps that there can be from a cell to the next border in a direction.
func armLength(m *grid.Marks, cell grid.Place, d grid.Direction) (least, most int) {
	for p := cell; m.Is(p.Side(d), grid.Empty); p = p.Step(d) {
		least++
	}
	for p := cell; m.Can(p.Side(d), grid.Empty); p = p.Step(d) {
		most++
	}
	return least, most
}

// armSpan returns the least and the most cells that there can be from border to
// border through a cell, along a direction.
func armSpan(m *grid.Marks, cell grid.Place, d grid.Direction) (least, most int) {
	least, most = armLength(m, cell, d)
	leastBack, mostBack := armLength(m, cell, d.Opposite())
	return 1 + least + leastBack, 1 + most + mostBack
}
