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
	"github.com/cluesat/cluesat/puzzles/internal/sizes"
)

const fillFlag = "fill"

// generate scatters shots over an eighth of the board, and scales the classic
// fleet to fill it as asked. It then takes ships away until the rest fit.
func generate(ctx context.Context, r cluesat.Recipe) (Instance, error) {
	const usualSide, stepsPerTry = 10, 50_000_000
	width, height, err := sizes.Board(r, usualSide, maxSize)
	if err != nil {
		return Instance{}, err
	}
	fill, err := strconv.Atoi(cmp.Or(r.Flags[fillFlag], "50"))
	if err != nil || fill < 1 || fill > 100 {
		return Instance{}, cluesat.Usagef("--%s takes a whole number from 1 to 100", fillFlag)
	}
	in := Instance{Size: width, Height: height}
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
		area -= packing.Apart.Area(length)
		if area < 0 && i > 0 {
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
