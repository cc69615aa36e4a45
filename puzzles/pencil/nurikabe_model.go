package pencil

import (
	"math/bits"
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/sat"
)

// postNumbersApart gives each clue a number in binary, which spreads over its island.
func postNumbersApart(m *grid.Model) {
	b, land := m.Board, m.Are(grid.Unshaded, m.Board.Cells()...)
	clues, links := b.Clues(), b.Adjacency()
	for bit := range bits.Len(uint(max(len(clues)-1, 0))) {
		digits := m.Bools(len(land))
		for number, c := range clues {
			m.Equiv(digits[b.Ordinal(c.At)], sat.Bool(number>>bit&1 == 1))
		}
		for _, e := range links {
			m.Clause(-land[e.A], -land[e.B], -digits[e.A], digits[e.B])
			m.Clause(-land[e.A], -land[e.B], digits[e.A], -digits[e.B])
		}
	}
}

// A territory is the cells that a clue's island could reach, nearest first.
type territory struct {
	cells []grid.Place
	steps []int     // from the clue
	owned []sat.Lit // whether the cell is on the island
	index map[grid.Place]int
}

type territoryKey grid.Place

func territoryOf(m *grid.Model, c grid.Clue) *territory {
	return grid.Shared(m, territoryKey(c.At), func() *territory {
		t := &territory{[]grid.Place{c.At}, []int{0}, []sat.Lit{sat.True}, map[grid.Place]int{c.At: 0}}
		rival := func(p grid.Place) bool { return p != c.At && m.Board.Clued(p) }
		for i := 0; i < len(t.cells) && t.steps[i]+1 != c.Number(); i++ {
			for _, next := range t.cells[i].Neighbours() {
				if _, seen := t.index[next]; !seen && m.Board.Has(next) && !rival(next) && !slices.ContainsFunc(next.Neighbours(), rival) {
					t.index[next] = len(t.cells)
					t.cells, t.steps, t.owned = append(t.cells, next), append(t.steps, t.steps[i]+1), append(t.owned, m.Bool())
				}
			}
		}
		return t
	})
}

func (t *territory) owns(cell grid.Place) sat.Lit {
	if i, within := t.index[cell]; within {
		return t.owned[i]
	}
	return sat.False
}

// largeIsland is the size from which an island is kept in one piece lazily.
const largeIsland = 24

// postIsland makes the owned cells of a clue's territory just its island.
func postIsland(m *grid.Model, c grid.Clue) {
	t, size := territoryOf(m, c), c.Number()
	var links []encode.Edge
	for i, cell := range t.cells {
		m.Implies(t.owned[i], m.Is(cell, grid.Unshaded))
		for _, next := range cell.Neighbours() {
			m.Clause(-t.owned[i], -m.Is(next, grid.Unshaded), t.owns(next))
			if t.index[next] > i {
				links = append(links, encode.Edge{A: i, B: t.index[next], Used: sat.True})
			}
		}
	}
	switch {
	case size == grid.Unknown:
		m.Connected(t.owned, links)
	case size >= largeIsland:
		m.Count(t.inReadingOrder(m.Board), size, size)
		m.Connected(t.owned, links)
	default:
		m.Exactly(sat.Tally(t.owned...), size)
		postWalks(m, t, size-1)
	}
}

func (t *territory) inReadingOrder(b *grid.Board) (owned []sat.Lit) {
	for _, cell := range b.Cells() {
		if l := t.owns(cell); l != sat.False {
			owned = append(owned, l)
		}
	}
	return owned
}

// postWalks requires a walk over owned cells from the clue to each of them, in at
// most so many steps. All walks to one cell have the same parity.
func postWalks(m *grid.Model, t *territory, most int) {
	walks := make([][]sat.Lit, len(t.cells)) // by how many detours of two steps they may make
	for i, owned := range t.owned {
		walks[i] = append(m.Bools((most-t.steps[i])/2), owned)
		for _, walk := range walks[i] {
			m.Implies(walk, owned)
		}
	}
	for i, cell := range t.cells {
		if t.steps[i] <= 1 {
			continue
		}
		for detours, walk := range walks[i] {
			before := []sat.Lit{-walk}
			for _, next := range cell.Neighbours() {
				if j, within := t.index[next]; within && t.steps[j] < t.steps[i]+2*detours {
					before = append(before, walks[j][(t.steps[i]+2*detours-1-t.steps[j])/2])
				}
			}
			m.Clause(before...)
		}
	}
}

func postOneOwner(m *grid.Model) {
	owners := make([][]sat.Lit, m.Board.Width*m.Board.Height)
	for _, c := range m.Board.Clues() {
		if c.Number() == grid.Unknown {
			postIsland(m, c)
		}
		t := territoryOf(m, c)
		for i, cell := range t.cells {
			owners[m.Board.Ordinal(cell)] = append(owners[m.Board.Ordinal(cell)], t.owned[i])
		}
	}
	for i, cell := range m.Board.Cells() {
		m.ExactlyOne(append(owners[i], m.Is(cell, grid.Shaded))...)
	}
}
