package battleship

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/battleship/internal/packing"
)

const fillFlag = "fill"

// generate scatters shots over an eighth of the board, and scales the classic
// fleet to fill it as asked. It then takes ships away until the rest fit.
func generate(ctx context.Context, r cluesat.Recipe) (Instance, error) {
	const usualSide, stepsPerTry = 10, 50_000_000
	size, err := r.Side(usualSide, 1, MaxSize)
	if err != nil {
		return Instance{}, err
	}
	fill, err := strconv.Atoi(cmp.Or(r.Flags[fillFlag], "50"))
	if err != nil || fill < 1 || fill > 100 {
		return Instance{}, cluesat.Usagef("--%s takes a whole number from 1 to 100", fillFlag)
	}
	in := Instance{Size: size, Misses: scatter(r.Rand, size, size*size/8)}
	for ships := classicShips((size + 1) * (size + 1) * fill / 100); ; ships = ships[:len(ships)-1] {
		in.Fleet = fleetOf(ships)
		if _, verdict := findOne(packing.NewMeter(ctx, stepsPerTry), problemOf(in)); verdict == packing.Possible || ctx.Err() != nil {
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
		if area -= packing.Area(length); area < 0 && i > 0 {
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
func scatter(random *rand.Rand, size, n int) (cells []Cell) {
	for _, i := range slices.Sorted(slices.Values(random.Perm(size * size)[:n])) {
		cells = append(cells, Cell{i / size, i % size})
	}
	return cells
}

// sample makes a small board that is crowded enough to have few placements, or none.
func sample(random *rand.Rand) string {
	size := 2 + random.IntN(4)
	var ships []int
	for area := (size + 1) * (size + 1) * (40 + 5*size + random.IntN(25)) / 100; area > 0; {
		ships = append(ships, 1+random.IntN(min(size, 4)))
		area -= packing.Area(ships[len(ships)-1])
	}
	return spell(Instance{Size: size, Fleet: fleetOf(ships), Misses: scatter(random, size, size-2+random.IntN(size))})
}
