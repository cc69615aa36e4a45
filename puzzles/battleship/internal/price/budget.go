// Package price bounds a packing by putting a price on every cell.
//
// Rectangles do not overlap, so a fleet cannot cost more than the whole board.
// If it does even with every ship in its cheapest berth, there is no placement.
// Equal prices give the familiar argument by area; the best prices are the
// dual of the linear relaxation. They are found in floating point (Relaxation)
// and judged in integers (Budget), so rounding can lose a proof but never make
// a false one.
package price

import (
	"math"

	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

// A Budget is a set of whole, non-negative prices for one problem. In every
// placement, the prices of the wasted cells and the surcharges of the berths
// add up to exactly Slack.
type Budget struct {
	// Slack is the price of the open cells less that of the fleet in its
	// cheapest berths. It is negative only if there is no placement.
	Slack int64

	cell     [packing.Cells]int64
	above    [packing.MaxSide + 1][packing.MaxSide + 1]int64 // sum of the prices above and to the left
	cheapest [packing.MaxSide]int64
}

// ByArea returns the budget in which every open cell costs 1.
func ByArea(p *packing.Problem) *Budget {
	return newBudget(p, func(int) int64 { return 1 })
}

func newBudget(p *packing.Problem, price func(cell int) int64) *Budget {
	b := new(Budget)
	for _, cell := range p.OpenCells() {
		b.cell[cell] = price(cell)
		b.Slack += b.cell[cell]
	}
	for row := range packing.MaxSide {
		for col := range packing.MaxSide {
			b.above[row+1][col+1] = b.cell[packing.Cell(row, col)] + b.above[row][col+1] + b.above[row+1][col] - b.above[row][col]
		}
	}
	for length := range b.cheapest {
		b.cheapest[length] = b.Slack + 1 // a ship with no berth is beyond the whole board's means
	}
	for _, berth := range p.Berths {
		b.cheapest[berth.Length] = min(b.cheapest[berth.Length], b.price(berth))
	}
	for length, ships := range p.Fleet {
		b.Slack -= int64(ships) * b.cheapest[length]
	}
	return b
}

// rounded returns the budget nearest to the given real prices.
func rounded(p *packing.Problem, prices *Prices) *Budget {
	const dearest = 1 << 30
	highest := 1.0
	for _, price := range prices {
		highest = max(highest, price)
	}
	return newBudget(p, func(cell int) int64 {
		return min(max(int64(math.Round(prices[cell]/highest*dearest)), 0), dearest)
	})
}

func (b *Budget) price(berth packing.Berth) int64 {
	top, bottom, right := &b.above[berth.Row], &b.above[berth.Bottom()], berth.Right()
	return bottom[right] - bottom[berth.Col] - top[right] + top[berth.Col]
}

// Cell is the price of wasting a cell.
func (b *Budget) Cell(cell int) int64 { return b.cell[cell] }

// Surcharge is how much more a berth costs than the cheapest of its length.
func (b *Budget) Surcharge(berth packing.Berth) int64 {
	return b.price(berth) - b.cheapest[berth.Length]
}
