package pencil

import (
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/sat"
)

// pairedOff demands a perfect matching of trees and tents. It is judged from each
// side: if every tree can have a tent, and every sure tent a tree, then both can at
// once (Mendelsohn and Dulmage 1958).
func pairedOff(b *grid.Board) grid.Constraint {
	cells := b.Cells()
	return grid.Constraint{
		Places: cells,
		Post:   postPairs,
		Judge: func(m *grid.Marks) bool {
			isTent := func(p grid.Place) bool { return m.Is(p, grid.Object) }
			canBeTent := func(p grid.Place) bool { return m.Can(p, grid.Object) }
			return allMatched(m, cells, b.Clued, canBeTent) && allMatched(m, cells, isTent, b.Clued)
		},
	}
}

func postPairs(m *grid.Model) {
	b := m.Board
	ties := make([][]sat.Lit, b.Width*b.Height)
	for _, c := range b.Clues(tree) {
		for _, p := range c.At.Neighbours() {
			if b.Has(p) && !b.Clued(p) {
				tie := m.Bool()
				ties[b.Ordinal(p)], ties[b.Ordinal(c.At)] = append(ties[b.Ordinal(p)], tie), append(ties[b.Ordinal(c.At)], tie)
			}
		}
	}
	for i, cell := range b.Cells() {
		single := sat.False
		if !b.Clued(cell) {
			single = m.Is(cell, grid.Empty)
		}
		m.ExactlyOne(append(ties[i], single)...)
	}
}

// allMatched reports whether each cell that seeks can be given a neighbour of its
// own that suits. It looks for augmenting paths.
func allMatched(m *grid.Marks, cells []grid.Place, seeks, suits func(grid.Place) bool) bool {
	seats := make([]struct{ holder, askedFor grid.Place }, len(cells))
	var seat func(p, newcomer grid.Place) bool
	seat = func(p, newcomer grid.Place) bool {
		for _, d := range grid.Directions {
			next := p.Step(d)
			if !m.Has(next) || !suits(next) || seats[m.Ordinal(next)].askedFor == newcomer {
				continue
			}
			s := &seats[m.Ordinal(next)]
			s.askedFor = newcomer
			if !s.holder.IsCell() || seat(s.holder, newcomer) {
				s.holder = p
				return true
			}
		}
		return false
	}
	for _, p := range cells {
		if seeks(p) && !seat(p, p) {
			return m.Blame(p)
		}
	}
	return true
}
