package price

import (
	"iter"
	"math"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

// Prices holds a real price for each cell.
type Prices [packing.Cells]float64

// A Relaxation lets each ship spread itself over its berths, in proportion to
// exp(−price), and leaves exp(−price) of each cell but a hit empty. Prices
// rise on overfull cells and fall on the others. If they settle, the shares are the
// fractional packing of greatest entropy. If there is no fractional packing,
// they grow until they prove it.
type Relaxation struct {
	problem *packing.Problem
	prices  *Prices
	cells   []int
	classes []class
	total   float64 // what the prices should add up to, or 0: see Tighten

	slack       float64 // as Dual.Slack, at the prices last evaluated
	sums, loads pairs
}

// A class is the ships of one length and their berths.
type class struct {
	length int
	ships  float64
	berths []uint16 // see firstPair
	shares []float64
}

// Relax returns the relaxation of a problem. It starts from the given prices
// and keeps them up to date.
func Relax(p *packing.Problem, prices *Prices) *Relaxation {
	r := &Relaxation{problem: p, prices: prices, cells: p.OpenCells()}
	var classOf [packing.MaxSide]int
	for length, n := range p.BerthCounts() {
		if ships := p.Fleet[length]; ships > 0 {
			classOf[length] = len(r.classes)
			r.classes = append(r.classes, class{length, float64(ships), make([]uint16, 0, n), make([]float64, n)})
		}
	}
	for _, b := range p.Berths {
		c := &r.classes[classOf[b.Length]]
		c.berths = append(c.berths, firstPair(b))
	}
	return r
}

// Settle adjusts the prices for at most the given number of rounds, or until
// no cell's load is off by more than the tolerance. It reports false only when
// it has proved that the problem has no placement.
func (r *Relaxation) Settle(m *budget.Meter, rounds int, tolerance float64) bool {
	if slices.ContainsFunc(r.classes, func(c class) bool { return len(c.berths) < int(c.ships) }) {
		return false
	}
	start := make([]float64, len(r.cells))
	for i, cell := range r.cells {
		start[i] = r.prices[cell]
	}
	unsettled := func(room float64) bool { return math.Abs(room) > tolerance }
	steps := len(r.problem.Berths) + 8*len(r.cells) + len(r.loads)/2
	d := newDescent(start, r.evaluate)
	for range rounds {
		if r.slack < 0 && r.Dual().Slack < 0 {
			return false
		}
		if !m.Spend(steps) || !slices.ContainsFunc(d.gradient, unsettled) || !d.step() {
			break
		}
	}
	return true
}

// Tighten looks for the prices that leave the least slack, which make the best
// bound for an exhaustive search. It fixes the total of the prices and lets
// the capacity of the cells shrink until the fleet only just fits. The higher
// the total, the less the entropy counts.
func Tighten(m *budget.Meter, p *packing.Problem) *Dual {
	const growth, rounds, tolerance = 4, 400, 0.002
	var prices Prices
	r := Relax(p, &prices)
	for mean := 4.0; mean <= 1024; mean *= growth {
		r.total = mean * float64(len(r.cells))
		if !r.Settle(m, rounds, tolerance) {
			break
		}
		for cell := range prices {
			prices[cell] *= growth
		}
	}
	return r.Dual()
}

// Dual rounds the current prices to integers.
func (r *Relaxation) Dual() *Dual { return rounded(r.problem, r.prices) }

// Shares yields each berth and the fraction of a ship that lies in it.
func (r *Relaxation) Shares() iter.Seq2[packing.Berth, float64] {
	return func(yield func(packing.Berth, float64) bool) {
		for _, c := range r.classes {
			for i, pair := range c.berths {
				if !yield(berthAt(pair, c.length, r.problem.Margin), c.shares[i]) {
					return
				}
			}
		}
	}
}

// evaluate is the convex function that the prices of the open cells minimise.
// Its gradient at a cell is the room left there.
func (r *Relaxation) evaluate(prices, room []float64) float64 {
	board := 0.0
	for i, cell := range r.cells {
		r.prices[cell] = prices[i]
		board += prices[i]
	}
	value, capacity := board, 1.0
	if r.total > 0 {
		capacity = board / r.total
		value = board * capacity / 2
	}
	r.sums.sumPrices(r.prices, r.problem.Margin)
	clear(r.loads[:])
	r.slack = board
	for _, c := range r.classes {
		cheapest, sum := r.spread(c)
		r.slack -= c.ships * cheapest
		value += c.ships * (math.Log(sum) - cheapest)
	}
	r.loads.accumulate()
	for i, cell := range r.cells {
		empty := 0.0
		if !r.problem.IsHit(cell) {
			empty = math.Exp(-prices[i])
		}
		value += empty
		room[i] = capacity - empty - r.loads.around(cell, r.problem.Margin)
	}
	return value
}

// spread shares a class out over its berths. It returns the price of the
// cheapest, and the sum over all of exp(−reduced cost).
func (r *Relaxation) spread(c class) (cheapest, sum float64) {
	const negligible = 25 // a reduced cost whose share is not worth computing
	run, shares := uint16(c.length)+uint16(r.problem.Margin), c.shares[:len(c.berths)]
	cheapest = math.Inf(1)
	for i, pair := range c.berths {
		shares[i] = r.sums[pair+run] - r.sums[pair]
		if shares[i] < cheapest {
			cheapest = shares[i]
		}
	}
	for i, price := range shares {
		shares[i] = 0
		if price-cheapest < negligible {
			shares[i] = math.Exp(cheapest - price)
			sum += shares[i]
		}
	}
	scale := c.ships / sum
	for i, pair := range c.berths {
		shares[i] *= scale
		r.loads[pair] += shares[i]
		r.loads[pair+run] -= shares[i]
	}
	return cheapest, sum
}
