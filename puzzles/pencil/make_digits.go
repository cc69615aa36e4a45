package pencil

import (
	"slices"

	"github.com/cluesat/cluesat/grid"
)

var futoshikiMaker = &grid.Maker{
	Usual: 6, Most: 12, Spare: []grid.Kind{inequality, grid.GivenDigit},
	Worth: fewGivens,
	Draft: func(d *grid.Draft) {
		d.Fill(nil)
		d.Stand(grid.GivenDigit, d.Scatter(0.25)...)
		for _, edge := range d.Links() {
			p, q := edge.Cells()
			if d.Value(p) > d.Value(q) {
				p = q
			}
			d.Put(grid.Clue{At: edge, Sign: rune(grid.Arrows[slices.Index(edge.Sides(), p)])})
		}
	},
}

var skyscrapersMaker = &grid.Maker{
	Usual: 6, Most: 9, Spare: []grid.Kind{skyline, grid.GivenDigit},
	Worth: fewGivens,
	Draft: func(d *grid.Draft) {
		d.Fill(nil)
		d.Stand(grid.GivenDigit, d.Cells()...)
		d.Stand(skyline, d.Sites(skyline)...)
	},
}

// fewGivens rates a digit in a cell lowest, since it is what a player is to find.
func fewGivens(b *grid.Board, c grid.Clue) float64 { return score(!c.At.IsCell() || !b.Has(c.At)) }

var kenKenMaker = &grid.Maker{
	Usual: 6, Least: 3, Most: 9,
	Draft: func(d *grid.Draft) {
		if d.First() {
			d.Fill(nil)
		}
		d.Tile(d.Cells(), func(seed grid.Place) []grid.Place {
			return mostlyFrom(2, d, d.Blob(seed, grid.UpTo(2+d.Rand.IntN(3-(d.Ease+1)/2))))
		})
		for _, cage := range d.Rooms() {
			if old := d.Before.ClueAt(cage[0]); slices.Equal(d.Room(old.At), d.Before.Room(old.At)) && !slices.ContainsFunc(cage, d.Loose) {
				d.Put(old)
			} else {
				d.Put(grid.Pick(d.Rand, resultsOf(d, cage)))
			}
		}
	},
}

// resultsOf returns the clues that a cage could have.
func resultsOf(d *grid.Draft, cage []grid.Place) []grid.Clue {
	result := func(n int, sign rune) grid.Clue { return grid.Clue{At: cage[0], Numbers: []int{n}, Sign: sign} }
	sum, product, least := 0, 1, d.Width
	for _, cell := range cage {
		sum, product, least = sum+d.Value(cell), product*d.Value(cell), min(least, d.Value(cell))
	}
	results := []grid.Clue{result(sum, '+'), result(product, 'x')}
	switch other := sum - least; {
	case len(cage) == 1:
		return []grid.Clue{result(sum, 0)}
	case len(cage) > 2:
		return results
	case other%least == 0:
		return append(results, result(other-least, '-'), result(other/least, ':'), result(other/least, ':'))
	default:
		return append(results, result(other-least, '-'), result(other-least, '-'))
	}
}
