// Package packtest holds what the tests of the packing methods share: random
// problems, and a backtracker plain enough to be their judge.
package packtest

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

// Fleet returns the fleet with the given numbers of ships of length 1, 2 and so on.
func Fleet(counts ...int) (fleet packing.Fleet) {
	copy(fleet[1:], counts)
	return fleet
}

// Empty returns the problem of a board with no shots.
func Empty(size int, counts ...int) *packing.Problem {
	return packing.New(size, Fleet(counts...), packing.Region{})
}

// Unlimited returns a meter that lasts as long as the test.
func Unlimited(t testing.TB) *packing.Meter { return packing.NewMeter(t.Context(), math.MaxInt) }

// Random returns a board of at most 6×6 that is about as likely to hold its
// fleet as not.
func Random(seed int) *packing.Problem {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	size := 1 + random.IntN(6)
	var missed packing.Region
	for range random.IntN(2 * size) {
		missed[random.IntN(size)] |= 1 << random.IntN(size)
	}
	var fleet packing.Fleet
	for area := (size + 1) * (size + 1) * (55 + random.IntN(35)) / 100; fleet.Area() < area; {
		fleet[1+random.IntN(min(size, 4))]++
	}
	return packing.New(size, fleet, missed)
}

// Planted returns a board with a placement that wastes few cells, and with a
// shot on about one in ten of the cells that this placement leaves clear.
func Planted(seed, size, longest int) *packing.Problem {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	var (
		anyShip, fleet       packing.Fleet
		taken, hulls, missed packing.Region
	)
	for length := 1; length <= longest; length++ {
		anyShip[length] = 1
	}
	for _, berths := range packing.New(size, anyShip, missed).ByCorner() {
		if berths = slices.DeleteFunc(berths, taken.Meets); len(berths) > 0 {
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
		missed[row] |= 1 << random.IntN(size) &^ hulls[row]
	}
	return packing.New(size, fleet, missed)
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
		if length == 0 {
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
	if fleet != p.Fleet {
		t.Fatalf("placed the fleet %v, want %v", fleet, p.Fleet)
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
		if seen[got]++; got == packing.Possible {
			Check(t, p, ships)
		}
	}
	if min(seen[packing.Possible], seen[packing.Impossible]) < 20 {
		t.Errorf("the random problems are one-sided: %v", seen)
	}
}
