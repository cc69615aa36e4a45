package pencil

import (
	"math/rand/v2"
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/grid"
	"github.com/cluesat/cluesat/sat"
)

func allJoined(b *grid.Board) grid.Constraint {
	islands := b.Clues()
	if islands == nil {
		return grid.Constraint{}
	}
	return grid.Constraint{
		Places: b.Links(),
		Post: func(m *grid.Model) {
			number := make(map[grid.Place]int)
			var spans []encode.Edge
			for i, island := range islands {
				number[island.At] = i
				for _, d := range []grid.Direction{grid.Up, grid.Left} {
					ray := b.Ray(island.At, d)
					if next := slices.IndexFunc(ray, b.Clued); next >= 0 {
						spans = append(spans, encode.Edge{A: i, B: number[ray[next]], Used: -m.Is(island.At.Side(d), grid.Empty)})
					}
				}
			}
			m.Connected(slices.Repeat([]sat.Lit{sat.True}, len(islands)), spans)
		},
		Judge: func(m *grid.Marks) bool {
			// A flood that turns off a bridge follows one that crosses it, which another rule forbids.
			m.Flood(func(from, to grid.Place) bool { return m.At(grid.Between(from, to)).Max() > 0 }, islands[0].At)
			i := slices.IndexFunc(islands, func(c grid.Clue) bool { return !m.Flooded(c.At) })
			return i < 0 || m.Blame(islands[0].At, islands[i].At)
		},
	}
}

// Islands that are all joined make no circuit if there are fewer spans in use than islands.
func fewSpans(b *grid.Board) grid.Constraint {
	var spans []grid.Place
	for _, c := range b.Clues() {
		spans = append(spans, c.At.Side(grid.Right), c.At.Side(grid.Down))
	}
	return grid.CountBetween(len(spans)-len(b.Clues())+1, len(spans), grid.Empty, spans...)
}

// crossroads has two spans that cross, which random islands seldom do.
func crossroads(g *grid.Genre, r *rand.Rand) *grid.Board {
	b := g.NewBoard(3+r.IntN(2), 3)
	grid.MostBridges.Set(b, 1+r.IntN(2))
	noCircuits.Set(b, r.IntN(2))
	for _, cell := range append(grid.Cell(1, 1).Neighbours(), grid.Cell(0, 0), grid.Cell(2, 2)) {
		b.Put(grid.Clue{At: cell, Numbers: []int{grid.Unknown}})
	}
	return b
}
