// Package crowd decides boards that are too crowded for backtracking.
package crowd

import (
	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/dive"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/price"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/sweep"
)

// Decide finds a placement or proves that there is none, unless the meter runs
// out. Diving is quick to find one and sweeping is sure to end, so they take
// equal turns.
func Decide(m *budget.Meter, p *packing.Problem) ([]packing.Berth, packing.Verdict) {
	if price.ByArea(p).Slack < 0 {
		return nil, packing.Impossible
	}
	turn := 100_000 + 40*len(p.Berths)*p.Fleet.Ships() // about two dives
	dives := dive.New(p)
	var exhaustive *sweep.Search
	for ; m.Spend(1); turn += turn / 2 {
		if ships, verdict := packing.Try(m, turn, dives.Run); verdict != packing.Unknown {
			return ships, verdict
		}
		if exhaustive == nil {
			exhaustive = sweep.New(p, price.Tighten(m, p))
		}
		if ships, verdict := packing.Try(m, turn, exhaustive.Run); verdict != packing.Unknown {
			return ships, verdict
		}
	}
	return nil, packing.Unknown
}
