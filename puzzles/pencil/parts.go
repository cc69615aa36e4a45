package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/sat"
)

// These are the parts of a board that several genres speak of.

func walls(b *grid.Board) []grid.Place { return b.Places(b.Wall) }

func innerCorners(b *grid.Board) []grid.Place {
	return b.Places(func(p grid.Place) bool { return b.Inside(p) && !p.IsCell() && !p.IsEdge() })
}

// cluedCells has a constant for each cell in reading order, which says whether it has a clue.
func cluedCells(b *grid.Board) (clued []sat.Lit) {
	for _, cell := range b.Cells() {
		clued = append(clued, sat.Bool(b.Clued(cell)))
	}
	return clued
}
