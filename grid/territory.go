package grid

import (
	"slices"

	"github.com/cluesat/cluesat/sat"
)

// A Territory returns the cells that the region of a clue could hold, by all the
// genre's rules. It may use the clue's number only if the model is firm.
type Territory func(*Model, Clue) []Place

// A claim says that a cell is in the region of the clue at some place.
type claim struct {
	clue Place
	lit  sat.Lit
}

// claims returns the claims on each cell. Cells and clues are in reading order.
func (t Territory) claims(m *Model) [][]claim {
	type key struct{}
	return Shared(m, key{}, func() [][]claim {
		claims := make([][]claim, m.Board.Width*m.Board.Height)
		for _, c := range m.Board.Clues() {
			for _, cell := range t(m, c) {
				i := m.Board.Ordinal(cell)
				claims[i] = append(claims[i], claim{c.At, m.Bool()})
			}
		}
		return claims
	})
}

func claimOf(claims []claim, clue Place) sat.Lit {
	if i, found := slices.BinarySearchFunc(claims, clue, func(c claim, p Place) int { return c.clue.Compare(p) }); found {
		return claims[i].lit
	}
	return sat.False
}

// Owns returns a literal that, under [Territory.OneClueEach], is true exactly when
// a cell is in the region of a clue.
func (t Territory) Owns(m *Model, c Clue, cell Place) sat.Lit {
	return claimOf(t.claims(m)[m.Board.Ordinal(cell)], c.At)
}

// OneClueEach is the rule that [Borders] part regions that each hold one whole clue.
func (t Territory) OneClueEach(name string) Rule {
	return Whole(name, func(b *Board) Constraint {
		var homes [][]Place
		for _, c := range b.Clues() {
			homes = append(homes, c.At.Touching())
		}
		cells := b.Cells()
		return Constraint{
			Places: b.Links(),
			Post:   t.postOneClueEach,
			Judge: func(m *Marks) bool {
				m.Flood(func(from, to Place) bool { return m.Can(Between(from, to), Empty) }, slices.Concat(homes...)...)
				return m.FloodedAll(cells, Place.IsCell) && m.apart(homes)
			},
		}
	})
}

func (t Territory) postOneClueEach(m *Model) {
	b, claims := m.Board, t.claims(m)
	for _, onCell := range claims {
		var owners []sat.Lit
		for _, c := range onCell {
			owners = append(owners, c.lit)
		}
		m.ExactlyOne(owners...)
	}
	edges := m.Graph(Empty)
	for _, e := range edges {
		for _, c := range claims[e.A] {
			other := claimOf(claims[e.B], c.clue)
			m.Clause(-c.lit, -e.Used, other)
			m.Clause(-c.lit, e.Used, -other)
		}
		for _, c := range claims[e.B] {
			m.Clause(-c.lit, -e.Used, claimOf(claims[e.A], c.clue))
		}
	}
	homes := slices.Repeat([]sat.Lit{sat.False}, len(claims))
	for _, c := range b.Clues() {
		for _, cell := range c.At.Touching() {
			m.Clause(t.Owns(m, c, cell))
			homes[b.Ordinal(cell)] = sat.True
		}
	}
	m.Reachable(slices.Repeat([]sat.Lit{sat.True}, len(claims)), edges, homes)
}

// apart reports whether the regions that have grown from some homes are all
// different, and have no border inside.
func (m *Marks) apart(homes [][]Place) bool {
	taken := make([]bool, m.Width*m.Height)
	for _, home := range homes {
		for _, cell := range m.Region(home...) {
			if taken[m.Ordinal(cell)] {
				return m.Blame(home...)
			}
			taken[m.Ordinal(cell)] = true
			for _, d := range [...]Direction{Right, Down} {
				if m.Is(cell.Side(d), Border) && m.Flooded(cell.Step(d)) {
					return m.Blame(cell.Side(d))
				}
			}
		}
	}
	return true
}
