// Package sweep decides a packing by exhaustive search in reading order.
//
// Two things keep it small. Each wasted cell and each dear berth is paid for
// from the slack of a dual solution, and a branch ends when it overspends. And a
// skyline that has failed with some ships left is remembered and not searched again.
package sweep

import (
	"cmp"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/price"
)

const (
	maxNogoods    = 3 << 20 // about 200 MB, after which they are forgotten
	stepsPerState = 25
)

// A Search is one exhaustive search, which may be run in instalments.
type Search struct {
	problem *packing.Problem
	floor   *packing.Floor
	moves   [packing.Cells][]move // from each cell, cheapest first
	digit   [packing.MaxSide]uint64
	start   state
	funds   funds

	meter   *budget.Meter
	fleet   packing.Fleet // still to place
	nogoods map[state]struct{}
}

// A state is all that the rest of the search depends on.
type state struct {
	skyline packing.Skyline
	left    uint64 // the ships still to place, as a number with a digit for each length
}

// funds is what a state may still spend. It follows from the state.
type funds struct {
	slack int64 // of the dual solution
	spare int   // cells
}

// A move puts a ship in a berth, or wastes a cell if the berth has no length.
type move struct {
	berth packing.Berth
	cost  int64
}

// New prepares the search of a problem within the slack of one of its dual solutions.
func New(p *packing.Problem, dual *price.Dual) *Search {
	p = p.Without(func(b packing.Berth) bool { return dual.ReducedCost(b) > dual.Slack })
	cells, berths := p.OpenCells(), p.ByCorner()
	s := &Search{
		problem: p,
		funds:   funds{dual.Slack, len(cells) - p.FleetArea()},
		fleet:   p.Fleet,
		nogoods: map[state]struct{}{},
	}
	s.floor, s.start.skyline = packing.NewFloor(p)
	parts := uint64(1) // far below 2^64 for a fleet that fits by area
	for length, ships := range p.Fleet {
		s.digit[length] = parts
		parts *= uint64(ships + 1)
	}
	s.start.left = parts - 1
	for _, cell := range cells {
		moves := make([]move, 0, len(berths[cell])+1)
		for _, b := range berths[cell] {
			moves = append(moves, move{b, dual.ReducedCost(b)})
		}
		if !p.IsHit(cell) {
			moves = append(moves, move{cost: dual.Cell(cell)})
		}
		slices.SortStableFunc(moves, func(a, b move) int { return cmp.Compare(a.cost, b.cost) })
		s.moves[cell] = moves
	}
	return s
}

// Run searches until it has a verdict or the meter runs out. A later call
// passes quickly over what the earlier ones ruled out.
func (s *Search) Run(m *budget.Meter) ([]packing.Berth, packing.Verdict) {
	if s.funds.slack < 0 || s.funds.spare < 0 {
		return nil, packing.Impossible
	}
	s.meter = m
	return s.extend(s.start, s.funds)
}

// extend looks for the ships that complete a state.
func (s *Search) extend(at state, f funds) ([]packing.Berth, packing.Verdict) {
	if at.left == 0 {
		if !at.skyline.IsPast(&s.problem.Hits) {
			return nil, packing.Impossible
		}
		return nil, packing.Possible
	}
	if !s.meter.Spend(stepsPerState) {
		return nil, packing.Unknown
	}
	cell := s.floor.First(&at.skyline)
	moves := s.moves[cell]
	// A state with no choice is quicker to follow than to look up.
	hasChoice := len(moves) > 1 && moves[1].cost <= f.slack && (s.problem.Margin == packing.Touching || at.skyline.HasRoom(cell))
	if hasChoice {
		if _, dead := s.nogoods[at]; dead {
			return nil, packing.Impossible
		}
	}
	for _, m := range moves {
		if m.cost > f.slack {
			break
		}
		if ships, verdict := s.try(at, f, cell, m); verdict != packing.Impossible {
			return ships, verdict
		}
	}
	if hasChoice {
		if len(s.nogoods) == maxNogoods {
			clear(s.nogoods)
		}
		s.nogoods[at] = struct{}{}
	}
	return nil, packing.Impossible
}

// try makes a move, if it is legal, and extends the result.
func (s *Search) try(at state, f funds, cell int, m move) ([]packing.Berth, packing.Verdict) {
	f.slack -= m.cost
	length := m.berth.Length
	if length == 0 && f.spare > 0 {
		f.spare--
		s.floor.Waste(&at.skyline, cell)
		return s.extend(at, f)
	}
	if s.fleet[length] == 0 || !at.skyline.Fits(m.berth) {
		return nil, packing.Impossible
	}
	at.left -= s.digit[length]
	s.floor.Place(&at.skyline, m.berth)
	s.fleet[length]--
	ships, verdict := s.extend(at, f)
	s.fleet[length]++
	if verdict == packing.Possible {
		ships = append(ships, m.berth)
	}
	return ships, verdict
}
