package battleship

import (
	"context"
	"iter"
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/crowd"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

const (
	fewShips       = 5       // are safe to leave to the backtracker
	backtrackSteps = 100_000 // settle any board that is not crowded
)

func native(ctx context.Context, in Instance, _ cluesat.Work) iter.Seq2[Placement, error] {
	return func(yield func(Placement, error) bool) {
		wanted := true
		list(budget.Until(ctx), problemOf(in), nil, nil, func(afloat []packing.Berth) bool {
			p := append(make(Placement, 0, len(in.Sunk)+len(afloat)), in.Sunk...)
			for _, b := range afloat {
				p = append(p, Ship{Cell{int(b.Row), int(b.Col)}, int(b.Length), b.Vertical})
			}
			wanted = yield(p, nil)
			return wanted
		})
		if err := ctx.Err(); err != nil && wanted {
			yield(nil, err)
		}
	}
}

// problemOf lists the berths of the ships that are still afloat.
func problemOf(in Instance) *packing.Problem {
	var fleet, hopeless packing.Fleet
	hopeless[maxSize] = packing.Cells
	sea := packing.Sea{Width: in.Size, Height: in.rows(), Missed: regionOf(in.Misses), Hit: regionOf(in.Hits), Margin: packing.Apart}
	if in.Touching {
		sea.Margin = packing.Touching
	}
	for i, ships := range in.Fleet {
		if length := i + 1; length <= maxSize {
			fleet[length] = min(ships, packing.Cells)
		} else if ships > 0 {
			return packing.New(sea, hopeless)
		}
	}
	p := packing.New(sea, fleet)
	for _, s := range in.Sunk {
		b := packing.Berth{Row: uint8(s.Bow.Row), Col: uint8(s.Bow.Column), Length: uint8(s.Length), Vertical: s.Down, Margin: sea.Margin}
		if !slices.Contains(p.Berths, b) {
			return packing.New(sea, hopeless)
		}
		p = p.After(b)
	}
	return p
}

func regionOf(cells []Cell) (region packing.Region) {
	for _, c := range cells {
		region[c.Row] |= 1 << c.Column
	}
	return region
}

// list visits each placement of p, after the ships already placed, and reports
// whether it reached the end. known is one of those placements, or nil.
//
// A backtracker can spend for ever under one bad early choice. So every choice
// but the last few is backed by a placement: list takes a ship of that, visits
// the placements that have this ship, and then those that do not.
func list(m *budget.Meter, p *packing.Problem, placed, known []packing.Berth, visit visitor) bool {
	if p.Fleet.Ships() <= fewShips {
		return backtrack(m, p, placed, visit)
	}
	for ; ; known = nil {
		if known == nil {
			var verdict packing.Verdict
			known, verdict = findOne(m, p)
			if verdict != packing.Possible {
				return verdict == packing.Impossible
			}
		}
		ship := known[0]
		if !m.Spend(len(p.Berths)) || !list(m, p.After(ship), append(placed, ship), known[1:], visit) {
			return false
		}
		p = p.Without(func(b packing.Berth) bool { return b == ship })
	}
}

// findOne gives the backtracker a moment, and then turns to the methods for
// crowded boards.
func findOne(m *budget.Meter, p *packing.Problem) ([]packing.Berth, packing.Verdict) {
	ships, verdict := packing.Try(m, backtrackSteps, func(m *budget.Meter) (first []packing.Berth, verdict packing.Verdict) {
		if backtrack(m, p, nil, func(ships []packing.Berth) bool {
			first, verdict = slices.Clone(ships), packing.Possible
			return false
		}) {
			verdict = packing.Impossible
		}
		return first, verdict
	})
	if verdict == packing.Unknown {
		return crowd.Decide(m, p)
	}
	return ships, verdict
}
