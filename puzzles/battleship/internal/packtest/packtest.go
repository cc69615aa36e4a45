// Package packtest holds what the tests of the packing methods share: random
// problems, and a backtracker plain enough to be their judge.
package packtest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

// Fleet returns the fleet with the given numbers of ships of length 1, 2 and so on.
func Fleet(counts ...int) (fleet packing.Fleet) {
	copy(fleet[1:], counts)
	return fleet
}

// Empty returns the problem of a board with no shots.
func Empty(size int, counts ...int) *packing.Problem {
	return packing.New(packing.Sea{Width: size, Height: size, Margin: packing.Apart}, Fleet(counts...))
}

// Unlimited returns a meter that lasts as long as the test.
func Unlimited(t testing.TB) *budget.Meter { return budget.Until(t.Context()) }

// Random returns a board of at most 6×6 that is about as likely to hold its
// fleet as not. Half have hits, and on a third, which are smaller, ships may touch.
func Random(seed int) *packing.Problem {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	side, margin := 1+random.IntN(6), packing.Apart
	if seed%3 == 0 {
		side, margin = min(side, 4), packing.Touching
	}
	sea := packing.Sea{Width: side, Height: max(side-random.IntN(2), 1), Margin: margin}
	for range random.IntN(2 * side) {
		sea.Missed[random.IntN(sea.Height)] |= 1 << random.IntN(side)
	}
	for range random.IntN(2) * random.IntN(side) {
		row := random.IntN(sea.Height)
		sea.Hit[row] |= 1 << random.IntN(side) &^ sea.Missed[row]
	}
	var fleet packing.Fleet
	for area := (side + int(margin)) * (sea.Height + int(margin)) * (45 + random.IntN(40)) / 100; area > 0; {
		length := 1 + random.IntN(min(side, 4))
		fleet[length]++
		area -= margin.Area(length)
	}
	return packing.New(sea, fleet)
}

// Planted returns a board with a placement that wastes few cells, and with a
// shot on about one in ten of the cells that this placement leaves clear.
func Planted(seed, size, longest int) *packing.Problem {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	var (
		anyShip, fleet packing.Fleet
		taken, hulls   packing.Region
		sea            = packing.Sea{Width: size, Height: size, Margin: packing.Apart}
	)
	for length := 1; length <= longest; length++ {
		anyShip[length] = 1
	}
	for _, berths := range packing.New(sea, anyShip).ByCorner() {
		berths = slices.DeleteFunc(berths, taken.Meets)
		if len(berths) > 0 {
			ship := berths[random.IntN(len(berths))]
			fleet[ship.Length]++
			taken.Add(ship)
			for row, col := range ship.Hull() {
				hulls[row] |= 1 << col
			}
		}
	}
	for range size * size / 10 {
		row := random.IntN(size)
		sea.Missed[row] |= 1 << random.IntN(size) &^ hulls[row]
	}
	return packing.New(sea, fleet)
}

// All returns every placement of a problem.
func All(p *packing.Problem) (placements [][]packing.Berth) {
	var extend func(berths, ships []packing.Berth)
	fleet := p.Fleet
	extend = func(berths, ships []packing.Berth) {
		length := len(fleet) - 1
		for length > 0 && fleet[length] == 0 {
			length--
		}
		if length == 0 && coversHits(p, ships) {
			placements = append(placements, slices.Clone(ships))
		}
		for i, b := range berths {
			if int(b.Length) == length {
				var taken packing.Region
				taken.Add(b)
				fleet[length]--
				extend(slices.DeleteFunc(slices.Clone(berths[i:]), taken.Meets), append(ships, b))
				fleet[length]++
			}
		}
	}
	longestFirst := func(a, b packing.Berth) int { return int(b.Length) - int(a.Length) }
	extend(slices.SortedStableFunc(slices.Values(p.Berths), longestFirst), nil)
	return placements
}

func coversHits(p *packing.Problem, ships []packing.Berth) bool {
	left := p.Hits
	for _, ship := range ships {
		for row, col := range ship.Hull() {
			left[row] &^= 1 << col
		}
	}
	return left == packing.Region{}
}

// Check fails the test unless the ships are a placement of the problem.
func Check(t testing.TB, p *packing.Problem, ships []packing.Berth) {
	t.Helper()
	var (
		fleet packing.Fleet
		taken packing.Region
	)
	for _, ship := range ships {
		if !slices.Contains(p.Berths, ship) || taken.Meets(ship) {
			t.Fatalf("ship %v of %v is on a shot, off the board or against another", ship, ships)
		}
		taken.Add(ship)
		fleet[ship.Length]++
	}
	if fleet != p.Fleet || !coversHits(p, ships) {
		t.Fatalf("the ships %v are not the fleet %v, or leave out a hit", ships, p.Fleet)
	}
}

// Agree fails the test unless decide settles random problems as All does.
func Agree(t *testing.T, decide func(*packing.Problem) ([]packing.Berth, packing.Verdict)) {
	t.Helper()
	seen := map[packing.Verdict]int{}
	for seed := range 100 {
		p, want := Random(seed), packing.Impossible
		if len(All(p)) > 0 {
			want = packing.Possible
		}
		ships, got := decide(p)
		if got != want {
			t.Fatalf("seed %d: verdict %v, want %v", seed, got, want)
		}
		seen[got]++
		if got == packing.Possible {
			Check(t, p, ships)
		}
	}
	if min(seen[packing.Possible], seen[packing.Impossible]) < 20 {
		t.Errorf("the random problems are one-sided: %v", seen)
	}
}
