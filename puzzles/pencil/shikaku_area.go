package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/sat"
)

// hasArea is stated as a choice among rectangles, which makes shikaku an exact cover.
func hasArea(b *grid.Board, c grid.Clue) grid.Constraint {
	n := c.Number()
	if n == grid.Unknown {
		return grid.Constraint{}
	}
	return grid.Constraint{
		Places: armEdges(b, c.At, n),
		Post: func(m *grid.Model) {
			var choices []sat.Lit
			covering := make(map[grid.Place][]sat.Lit)
			for _, cells := range rectangles(b, c.At, n) {
				chosen := m.Bool()
				for _, cell := range cells {
					m.Implies(chosen, grid.Territory(inSight).Owns(m, c, cell))
					covering[cell] = append(covering[cell], chosen)
				}
				choices = append(choices, chosen)
			}
			m.ExactlyOne(choices...)
			for _, cell := range inSight(m, c) {
				m.Clause(append(covering[cell], -grid.Territory(inSight).Owns(m, c, cell))...)
			}
		},
		Judge: func(m *grid.Marks) bool {
			narrowest, widest := armSpan(m, c.At, grid.Right)
			lowest, highest := armSpan(m, c.At, grid.Down)
			for width := narrowest; width <= widest; width++ {
				if n%width == 0 && lowest <= n/width && n/width <= highest {
					return true
				}
			}
			return m.Blame(c.At)
		},
	}
}

// rectangles returns the cells of each rectangle of an area that holds the one clue and no other.
func rectangles(b *grid.Board, clue grid.Place, area int) (all [][]grid.Place) {
	for height := 1; height <= b.Height; height++ {
		width := area / height
		if width*height != area {
			continue
		}
		for top := max(clue.Row()-height+1, 0); top <= min(clue.Row(), b.Height-height); top++ {
			for left := max(clue.Column()-width+1, 0); left <= min(clue.Column(), b.Width-width); left++ {
				cells := grid.Window(top, left, width, height)
				if !slices.ContainsFunc(cells, func(p grid.Place) bool { return p != clue && b.Clued(p) }) {
					all = append(all, cells)
				}
			}
		}
	}
	return all
}

// inSight returns the cells that span, with a clue, a rectangle that holds no other clue.
func inSight(m *grid.Model, c grid.Clue) []grid.Place {
	b := m.Board
	if m.Firm() && c.Number() != grid.Unknown {
		var cells []grid.Place
		for _, rectangle := range rectangles(b, c.At, c.Number()) {
			cells = append(cells, rectangle...)
		}
		slices.SortFunc(cells, grid.Place.Compare)
		return slices.Compact(cells)
	}
	seen := map[grid.Place]bool{c.At: true}
	return m.Flood(func(_, to grid.Place) bool {
		hidden := func(p grid.Place) bool { return p.Distance(c.At) < to.Distance(c.At) && !seen[p] }
		seen[to] = !b.Clued(to) && !slices.ContainsFunc(to.Neighbours(), hidden)
		return seen[to]
	}, c.At)
}
