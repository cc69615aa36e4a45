// Package sparse counts the placements of a few ships, on a board that may be too
// wide for the transfer-matrix method.
//
// A placement is an independent set in the graph of berths that overlap. All
// ships but the last three are placed in every way, and those three are counted
// by inclusion and exclusion. Ships of one length are told apart until the end.
package sparse

import (
	"math"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

// lastShips is how many ships are counted without being placed.
const lastShips = 3

// Work estimates the steps that Count takes, of a few nanoseconds each.
func Work(p *packing.Problem) float64 {
	const overlapsEach = 10
	berths, lengths := p.BerthCounts(), longestFirst(p.Fleet)
	work := overlapsEach * float64(len(p.Berths)) * math.Ceil(float64(slices.Max(berths[:]))/128)
	for _, length := range lengths[:max(len(lengths)-lastShips, 0)] {
		work *= float64(berths[length])
	}
	return work
}

func longestFirst(fleet packing.Fleet) (lengths []int) {
	for length, ships := range slices.Backward(fleet[:]) {
		lengths = append(lengths, slices.Repeat([]int{length}, ships)...)
	}
	return lengths
}

// Count returns how many placements there are, and how many of them use each of
// the problem's berths. They mean nothing once the meter has run out.
func Count(m *budget.Meter, p *packing.Problem) (total uint64, uses map[packing.Berth]uint64) {
	g := newGraph(p)
	c := &counter{graph: g, meter: m, uses: make([]uint64, len(g.berths)), partners: make([]uint64, len(g.berths))}
	var ships []class
	for _, length := range longestFirst(p.Fleet) {
		ships = append(ships, g.classes[length])
	}
	orders := uint64(1) // in which like ships could take the same berths
	for _, like := range p.Fleet {
		for n := range uint64(like) {
			orders *= n + 1
		}
	}
	total, uses = c.count(ships, g.all, g.hits)/orders, map[packing.Berth]uint64{}
	for b := range g.all.members(class{0, len(g.all)}) {
		uses[g.berths[b]] = c.uses[b] / orders
	}
	return total, uses
}

type counter struct {
	*graph
	meter    *budget.Meter
	uses     []uint64 // by berth
	partners []uint64 // by berth: scratch for creditOfThree
}

// count returns the ways to put ships in free berths so that they cover the hits,
// and credits each berth with the ways that use it.
func (c *counter) count(ships []class, free set, hits []set) (ways uint64) {
	switch {
	case !c.meter.Spend(len(c.berths)):
		return 0
	case len(hits) > 0:
		choices := slices.Clone(free).keep(hits[0])
		for i := range ships {
			ways += c.place(ships, i, choices, free, hits)
		}
		return ways
	case len(ships) > lastShips:
		return c.place(ships, 0, free, free, nil)
	default:
		return c.countLast(ships, free)
	}
}

// place tries ship i in each of some berths, and counts the others around it.
func (c *counter) place(ships []class, i int, choices, free set, hits []set) (ways uint64) {
	others, left := slices.Concat(ships[:i], ships[i+1:]), make(set, len(free))
	for b := range choices.members(ships[i]) {
		copy(left, free)
		uncovered := slices.DeleteFunc(slices.Clone(hits), func(hit set) bool { return hit.has(b) })
		n := c.count(others, left.drop(c.overlaps[b]), uncovered)
		c.uses[b] += n
		ways += n
	}
	return ways
}

// countLast is count for up to three ships and no hits.
func (c *counter) countLast(ships []class, free set) (ways uint64) {
	switch len(ships) {
	case 0:
		return 1
	case 1:
		for b := range free.members(ships[0]) {
			c.uses[b]++
			ways++
		}
		return ways
	case 2:
		c.pair(ships[0], ships[1], free, c.uses)
		return c.pair(ships[1], ships[0], free, c.uses)
	default:
		c.creditOfThree(ships[0], ships[1], ships[2], free)
		c.creditOfThree(ships[1], ships[0], ships[2], free)
		return c.creditOfThree(ships[2], ships[0], ships[1], free)
	}
}

// pair returns the ways to place two ships, and credits the berths of the first.
func (c *counter) pair(first, second class, free set, credits []uint64) (ways uint64) {
	for b := range free.members(first) {
		n := free.countApart(c.overlaps[b], second)
		credits[b] += n
		ways += n
	}
	return ways
}

// creditOfThree is pair for three ships. For a berth of the first, it takes all
// pairs of the others, less those of which either overlaps that berth. That takes
// away twice the pairs of which both do, so it adds those back.
func (c *counter) creditOfThree(first, second, third class, free set) (ways uint64) {
	clear(c.partners)
	pairs := c.pair(second, third, free, c.partners)
	if third != second {
		c.pair(third, second, free, c.partners)
	}
	near := make(set, len(free))
	for b := range free.members(first) {
		copy(near, free)
		near.keep(c.overlaps[b])
		n := pairs
		for other := range near.members(second) {
			n += near.countApart(c.overlaps[other], third) - c.partners[other]
		}
		for other := range near.members(third) {
			n -= c.partners[other]
		}
		c.uses[b] += n
		ways += n
	}
	return ways
}
