package battleship

import (
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// keepOff is all that holds between ships that may touch.
func (ch *chart) keepOff(b *encode.Builder, covering [][]sat.Lit) {
	b.Rule("no two ships share a cell", func() {
		for _, sites := range covering {
			b.AtMostOne(sites...)
		}
	})
	b.Redundant("the fleet covers so many cells", func() {
		cells, _, _ := ch.demands()
		b.Exactly(sat.Tally(ch.ship...), cells)
	})
}

// keepApart leaves water all around each ship.
func (ch *chart) keepApart(b *encode.Builder) {
	b.Rule("a ship has water at its ends", func() {
		for i, s := range ch.sites {
			b.Implies(ch.used[i], -ch.in(s.cell(-1)))
			b.Implies(ch.used[i], -ch.in(s.cell(s.Length)))
			if s.Length == 1 {
				b.Implies(ch.used[i], -ch.at(s.Bow.Row-1, s.Bow.Column))
				b.Implies(ch.used[i], -ch.at(s.Bow.Row+1, s.Bow.Column))
			}
		}
	})
	b.Rule("no two ship cells meet at a corner", func() {
		for i, ship := range ch.ship {
			c := ch.cell(i)
			b.Implies(ship, -ch.at(c.Row+1, c.Column-1))
			b.Implies(ship, -ch.at(c.Row+1, c.Column+1))
		}
	})
	b.Redundant("the fleet meets enough 2×2 windows", func() { ch.countWindows(b) })
}

// countWindows states the counting arguments that clause learning cannot find.
// Take every 2×2 window that overlaps the board. No window meets two ships, and
// a ship of length L meets 2(L+1) of them. The windows also make four tilings
// of the board, and the ship meets at least (L+1)/2 in each.
func (ch *chart) countWindows(b *encode.Builder) {
	var tilings [4][]sat.Lit
	for row := range ch.rows() + 1 {
		for column := range ch.Size + 1 {
			met := b.Or(ch.at(row-1, column-1), ch.at(row-1, column), ch.at(row, column-1), ch.at(row, column))
			tiling := &tilings[row%2*2+column%2]
			*tiling = append(*tiling, met)
		}
	}
	_, inAll, inEach := ch.demands()
	b.AtLeast(sat.Tally(slices.Concat(tilings[:]...)...), inAll)
	for _, tiling := range tilings {
		b.AtLeast(sat.Tally(tiling...), inEach)
	}
}
