// Package price bounds a packing by putting a price on every cell.
//
// Rectangles do not overlap, so a fleet cannot cost more than the whole board.
// If it does even with every ship in its cheapest berth, there is no placement.
// Equal prices give the familiar argument by area; the best prices are the
// dual of the linear relaxation. They are found in floating point (Relaxation)
// and judged in integers (Dual), so rounding can lose a proof but never make
// a false one.
package price

import (
	"math"

	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

// A Dual is a set of whole prices for one problem. Only that of a hit, which
// is never wasted, may be negative. In every placement, the prices of the wasted
// cells and the reduced costs of the berths add up to exactly Slack.
type Dual struct {
	// Slack is the price of the open cells less that of the fleet in its
	// cheapest berths. It is negative only if there is no placement.
	Slack int64

	cell     [packing.Cells]int64
	above    [packing.MaxSide + 1][packing.MaxSide + 1]int64 // sum of the prices above and to the left
	cheapest [packing.MaxSide]int64
}

// ByArea returns the dual in which every open cell costs 1.
func ByArea(p *packing.Problem) *Dual {
	return newDual(p, func(int) int64 { return 1 })
}

func newDual(p *packing.Problem, price func(cell int) int64) *Dual {
	d := new(Dual)
	for _, cell := range p.OpenCells() {
		d.cell[cell] = price(cell)
		d.Slack += d.cell[cell]
	}
	for row := range packing.MaxSide {
		for col := range packing.MaxSide {
			d.above[row+1][col+1] = d.cell[packing.Cell(row, col)] + d.above[row][col+1] + d.above[row+1][col] - d.above[row][col]
		}
	}
	for length := range d.cheapest {
		d.cheapest[length] = d.Slack + 1 // a ship with no berth is beyond the whole board's means
	}
	for _, berth := range p.Berths {
		d.cheapest[berth.Length] = min(d.cheapest[berth.Length], d.price(berth))
	}
	for length, ships := range p.Fleet {
		d.Slack -= int64(ships) * d.cheapest[length]
	}
	return d
}

// rounded returns the dual nearest to the given real prices.
func rounded(p *packing.Problem, prices *Prices) *Dual {
	const dearest = 1 << 30
	highest := 1.0
	for _, price := range prices {
		highest = max(highest, math.Abs(price))
	}
	return newDual(p, func(cell int) int64 {
		var least int64
		if p.IsHit(cell) {
			least = -dearest
		}
		return min(max(int64(math.Round(prices[cell]/highest*dearest)), least), dearest)
	})
}

func (d *Dual) price(berth packing.Berth) int64 {
	top, bottom, right := &d.above[berth.Row], &d.above[berth.Bottom()], berth.Right()
	return bottom[right] - bottom[berth.Col] - top[right] + top[berth.Col]
}

// Cell is the price of wasting a cell.
func (d *Dual) Cell(cell int) int64 { return d.cell[cell] }

// ReducedCost is how much more a berth costs than the cheapest of its length.
func (d *Dual) ReducedCost(berth packing.Berth) int64 {
	return d.price(berth) - d.cheapest[berth.Length]
}
