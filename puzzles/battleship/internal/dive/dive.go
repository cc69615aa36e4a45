// Package dive finds placements on crowded boards by following the relaxation.
//
// A dive places the ship that the fractional packing is surest of, lets the
// prices settle on what remains, and repeats. It hands the last few ships to an
// exhaustive search. A berth that is proved wrong is ruled out and another is
// tried, a few times. Then the ships around a random spot are taken up, and the
// next dive starts from the others.
package dive

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/price"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/sweep"
)

const (
	// The prices of the empty board are worth settling well, for every dive
	// starts from them. After one more ship they need only a touch.
	rootRounds, rootTolerance = 300, 0.003
	rounds, tolerance         = 40, 0.03

	noise = 0.3 // in the choice of a berth, so that no two dives are alike

	endgameShips, endgameSteps = 12, 100_000
	fewestRetreats             = 5
	fewestRuined, mostRuined   = 4, 30
)

// A Search is a series of dives, which may be run in instalments.
type Search struct {
	problem  *packing.Problem
	random   *rand.Rand
	root     price.Prices
	placed   []packing.Berth
	retreats int // left to this dive
}

// New prepares the search of a problem.
func New(p *packing.Problem) *Search {
	return &Search{problem: p, random: rand.New(rand.NewPCG(1, 2))}
}

// Run dives until it has a verdict or the meter runs out.
func (s *Search) Run(m *budget.Meter) ([]packing.Berth, packing.Verdict) {
	if !price.Relax(s.problem, &s.root).Settle(m, rootRounds, rootTolerance) {
		return nil, packing.Impossible
	}
	for m.Spend(len(s.problem.Berths)) {
		// Most dives give up soon, but a rare one is patient enough for a proof.
		s.retreats = int(fewestRetreats / (1 - s.random.Float64()))
		verdict := s.dive(m, s.problem.After(s.placed...), s.root)
		if verdict == packing.Possible || verdict == packing.Impossible && len(s.placed) == 0 {
			return s.placed, verdict
		}
		s.ruin()
	}
	return nil, packing.Unknown
}

// dive adds the rest of the fleet to the placed ships. When it gives up, the
// ships stay where they were at the time.
func (s *Search) dive(m *budget.Meter, rest *packing.Problem, prices price.Prices) packing.Verdict {
	for {
		r := price.Relax(rest, &prices)
		if !r.Settle(m, rounds, tolerance) {
			return packing.Impossible
		}
		if rest.Fleet.Ships() <= endgameShips {
			if ships, verdict := packing.Try(m, endgameSteps, sweep.New(rest, r.Dual()).Run); verdict != packing.Unknown {
				s.placed = append(s.placed, ships...)
				return verdict
			}
		}
		if !m.Spend(3 * len(rest.Berths)) {
			return packing.Unknown
		}
		ship := s.surest(rest, r)
		s.placed = append(s.placed, ship)
		if verdict := s.dive(m, rest.After(ship), prices); verdict != packing.Impossible {
			return verdict
		}
		s.retreats--
		if s.retreats < 0 {
			return packing.Unknown
		}
		s.placed = s.placed[:len(s.placed)-1]
		rest = rest.Without(func(b packing.Berth) bool { return b == ship })
	}
}

// surest picks a berth with a large share. It favours long ships, which are
// the hardest to fit in later.
func (s *Search) surest(p *packing.Problem, r *price.Relaxation) packing.Berth {
	best, bestScore := p.Berths[0], 0.0
	for b, share := range r.Shares() {
		if score := share * float64(b.Length+1) * (1 + noise*s.random.Float64()); score > bestScore {
			best, bestScore = b, score
		}
	}
	return best
}

// ruin takes up the ships nearest to a spot, most often one that is still open.
func (s *Search) ruin() {
	spots := s.problem.After(s.placed...).OpenCells()
	if len(spots) == 0 || s.random.IntN(3) == 0 {
		spots = s.problem.OpenCells()
	}
	spot := spots[s.random.IntN(len(spots))]
	slices.SortStableFunc(s.placed, func(a, b packing.Berth) int {
		return cmp.Compare(squaredDistance(b, spot), squaredDistance(a, spot))
	})
	ruined := fewestRuined * math.Pow(float64(mostRuined)/fewestRuined, s.random.Float64())
	s.placed = s.placed[:max(0, len(s.placed)-int(ruined))]
}

func squaredDistance(b packing.Berth, cell int) int {
	row, col := cell/packing.MaxSide, cell%packing.MaxSide
	down := max(int(b.Row)-row, row-b.Bottom()+1, 0)
	across := max(int(b.Col)-col, col-b.Right()+1, 0)
	return down*down + across*across
}
