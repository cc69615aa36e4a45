package pencil

import (
	"math"
	"slices"
	"sync"

	"github.com/cluesat/cluesat/grid"
)

var kakuroMaker = &grid.Maker{
	Usual: 9, Most: 20, Symmetric: true,
	Draft: func(d *grid.Draft) {
		if d.First() && !layBlocks(d) {
			d.Fail()
			return
		}
		for _, cell := range d.Holding(grid.Empty) {
			d.Put(grid.Clue{At: cell, Numbers: []int{grid.Unknown, grid.Unknown}})
		}
		if d.First() {
			d.Fill(nil)
		}
		chooseTellingDigits(d)
		for _, p := range d.Sites(sumBlock) {
			if d.Has(p) && !d.Clued(p) {
				continue
			}
			sums := []int{grid.Unknown, grid.Unknown}
			for i, way := range []grid.Direction{grid.Down, grid.Right} {
				if digits := digitsInRun(d, p.Step(way), way); digits != 0 {
					sums[i] = digits.Sum()
				}
			}
			d.Put(grid.Clue{At: p, Numbers: sums})
		}
	},
}

// layBlocks marks a symmetric pattern of cells as Empty, so that the others are in runs of a good length.
// It reports whether they are all connected.
func layBlocks(d *grid.Draft) bool {
	worth := [...]float64{0, -7, 0.6, 1, 1, 0.6, -0.5, -1, -2, -3}
	lines := d.Lines()
	d.SetAll(1, d.Cells()...)
	change := func(cell grid.Place) func() {
		return func() { d.SetAll(1-d.Value(cell), cell, cell.Mirrored(grid.Place{Y: d.Height, X: d.Width})) }
	}
	d.Anneal(d.Cells(), 30, change, func(cell grid.Place) (merit float64) {
		for _, line := range [][]grid.Place{lines[cell.Row()], lines[d.Height+cell.Column()]} {
			length := 0
			for i, p := range line {
				length += d.Value(p)
				if d.Is(p, grid.Empty) || i == len(line)-1 {
					merit, length = merit+worth[min(length, 9)]-5*float64(max(length-9, 0)), 0
				}
			}
		}
		return merit
	})
	lonely := func(cell grid.Place) bool {
		across, _ := d.Count(1, cell.Step(grid.Left), cell.Step(grid.Right))
		down, _ := d.Count(1, cell.Step(grid.Up), cell.Step(grid.Down))
		return d.Is(cell, 1) && min(across, down) == 0
	}
	cells := d.Cells()
	for i := slices.IndexFunc(cells, lonely); i >= 0; i = slices.IndexFunc(cells, lonely) {
		d.Set(cells[i], grid.Empty)
	}
	return 2*len(d.Holding(1)) > len(cells) && isConnected(d, 1)
}

// chooseTellingDigits aims at sums that leave each cell few candidates.
func chooseTellingDigits(d *grid.Draft) {
	candidates := sumCandidates()
	change := func(cell grid.Place) func() {
		used, other := digitsInRun(d, cell, grid.Down)|digitsInRun(d, cell, grid.Right), 1+d.Rand.IntN(9)
		if d.Is(cell, grid.Empty) || used.Has(other) {
			return nil
		}
		return func() {
			digit := d.Value(cell)
			d.Set(cell, other)
			other = digit
		}
	}
	places, sweeps, weight := d.Cells(), 60, 1.0
	if !d.First() && d.Chance(0.8) { // the best digits are those that raised the doubt, so a nudge does more
		places, sweeps, weight = d.Doubts, 3, 0.3
	}
	d.Anneal(places, sweeps, change, func(cell grid.Place) (merit float64) {
		for _, way := range grid.Directions {
			along := candidates[digitsInRun(d, cell, way)]
			for p := cell; d.Value(p) > 0; p = p.Step(way) {
				merit -= weight * math.Log2(float64((along & candidates[digitsInRun(d, p, way.Turned())]).Len()))
			}
		}
		return merit
	})
}

// digitsInRun returns the digits of the run that goes through a cell along a direction.
func digitsInRun(d *grid.Draft, cell grid.Place, way grid.Direction) (digits grid.Set) {
	for _, way := range [...]grid.Direction{way, way.Opposite()} {
		for p := cell; d.At(p) > grid.Only(grid.Empty); p = p.Step(way) {
			digits |= d.At(p)
		}
	}
	return digits
}

// sumCandidates has, for each set of digits, those that a run with its length and sum could hold.
var sumCandidates = sync.OnceValue(func() []grid.Set {
	var byRun [10][46]grid.Set
	candidates := make([]grid.Set, grid.Only(10))
	for digits := grid.Set(0); digits < grid.Only(10); digits += grid.Only(1) {
		byRun[digits.Len()][digits.Sum()] |= digits
	}
	for digits := grid.Set(0); digits < grid.Only(10); digits += grid.Only(1) {
		candidates[digits] = byRun[digits.Len()][digits.Sum()]
	}
	return candidates
})
