package battleship

import (
	"math"
	"math/big"
	"slices"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/sat"
)

// countShortestLast lets one model stand for all the placements that differ only in
// the shortest ships. It needs those to be few, and free to lie in any open water.
func (ch *chart) countShortestLast(b *encode.Builder) {
	const mostSteps = 1 << 24 // for the size of one class, which cannot be interrupted
	length := 1 + slices.IndexFunc(ch.Fleet, func(ships int) bool { return ships > 0 })
	if length == 0 || len(ch.Hits)+len(ch.Sunk) > 0 || !b.Firm() {
		return
	}
	var short []Ship
	longer := []sat.Lit{}
	for i, s := range ch.sites {
		switch {
		case ch.used[i] == sat.False:
		case s.Length == length:
			short = append(short, s)
		default:
			longer = append(longer, ch.used[i])
		}
	}
	if math.Pow(float64(len(short)), float64(ch.ships(length))) > mostSteps {
		return
	}
	size := func(m sat.Model) *big.Int {
		open := short
		for i, s := range ch.sites {
			if s.Length > length && m.Holds(ch.used[i]) {
				open = ch.clearOf(s, open)
			}
		}
		return big.NewInt(ch.ways(ch.ships(length), open))
	}
	b.CountByClasses(func() encode.Classes { return encode.Classes{By: longer, Size: size} })
}

// ways counts the choices of some sites that are clear of each other.
func (ch *chart) ways(ships int, sites []Ship) (ways int64) {
	if ships == 1 {
		return int64(len(sites))
	}
	for i, s := range sites {
		ways += ch.ways(ships-1, ch.clearOf(s, sites[i+1:]))
	}
	return ways
}

// clearOf returns the sites that a ship leaves open.
func (ch *chart) clearOf(s Ship, sites []Ship) []Ship {
	least := 2 // rows or columns apart
	if ch.Touching {
		least = 1
	}
	stern := s.cell(s.Length - 1)
	return slices.DeleteFunc(slices.Clone(sites), func(t Ship) bool {
		end := t.cell(t.Length - 1)
		return max(t.Bow.Row-stern.Row, s.Bow.Row-end.Row, t.Bow.Column-stern.Column, s.Bow.Column-end.Column) < least
	})
}
