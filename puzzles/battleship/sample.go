package battleship

import (
	"math/rand/v2"

	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

// sample makes a small board that is crowded enough to have few placements, or none.
func sample(random *rand.Rand) string {
	in, margin := Instance{Size: 2 + random.IntN(4), Touching: random.IntN(3) == 0}, 1
	if in.Touching {
		in.Size, margin = min(in.Size, 3+random.IntN(2)), 0
	}
	in.Height = min(in.Size+1-random.IntN(3), 4+margin)
	var ships []int
	for area := (in.Size + margin) * (in.Height + margin) * (30 + 5*in.Size + random.IntN(25)) / 100; area > 0 || ships == nil; {
		ships = append(ships, 1+random.IntN(min(in.Size, 4)))
		area -= packing.Margin(margin).Area(ships[len(ships)-1])
	}
	in.Fleet, in.Misses = fleetOf(ships), scatter(random, in, in.Height-1+random.IntN(in.Size))
	in.Hits = scatter(random, in, random.IntN(3))
	if sites := in.sites(); random.IntN(4) == 0 {
		in.Sunk = []Ship{sites[random.IntN(len(sites))]}
	}
	return spell(in)
}
