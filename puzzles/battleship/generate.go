package battleship

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

const fillFlag = "fill"

// generate scatters shots over an eighth of the board, and scales the classic
// fleet to fill it as asked. It then takes ships away until the rest fit.
func generate(ctx context.Context, r cluesat.Recipe) (Instance, error) {
	const usualSide, stepsPerTry = 10, 50_000_000
	in := Instance{Size: cmp.Or(r.Width, usualSide), Height: cmp.Or(r.Height, usualSide)}
	if min(in.Size, in.Height) < 1 || max(in.Size, in.Height) > MaxSize {
		return Instance{}, cluesat.Usagef("the size is %dx%d, but each side must be from 1 to %d", in.Size, in.Height, MaxSize)
	}
	fill, err := strconv.Atoi(cmp.Or(r.Flags[fillFlag], "50"))
	if err != nil || fill < 1 || fill > 100 {
		return Instance{}, cluesat.Usagef("--%s takes a whole number from 1 to 100", fillFlag)
	}
	in.Misses = scatter(r.Rand, in, in.area()/8)
	for ships := classicShips((in.Size + 1) * (in.Height + 1) * fill / 100); ; ships = ships[:len(ships)-1] {
		in.Fleet = fleetOf(ships)
		if _, verdict := findOne(budget.New(ctx, stepsPerTry), problemOf(in)); verdict == packing.Possible || ctx.Err() != nil {
			return in, ctx.Err()
		}
	}
}

// classicShips deals out the lengths of the classic fleet over and over, until
// the next ship would pass the area. The first is always dealt.
func classicShips(area int) (lengths []int) {
	classic := [...]int{1, 2, 3, 1, 2, 4, 1, 3, 2, 1}
	for i := 0; ; i++ {
		length := classic[i%len(classic)]
		if area -= packing.Apart.Area(length); area < 0 && i > 0 {
			return lengths
		}
		lengths = append(lengths, length)
	}
}

// fleetOf counts ships by their lengths. There must be at least one.
func fleetOf(lengths []int) []int {
	fleet := make([]int, slices.Max(lengths))
	for _, length := range lengths {
		fleet[length-1]++
	}
	return fleet
}

// scatter picks n different cells, in reading order.
func scatter(random *rand.Rand, in Instance, n int) (cells []Cell) {
	for _, i := range slices.Sorted(slices.Values(random.Perm(in.area())[:n])) {
		cells = append(cells, in.cell(i))
	}
	return cells
}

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
