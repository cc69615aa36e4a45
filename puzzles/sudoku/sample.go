package sudoku

import (
	"math/rand/v2"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/setter"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

// sample is a classic sudoku or, as often, a variant with a few kinds of clue.
func sample(random *rand.Rand) string {
	if random.IntN(2) == 0 {
		size := [...]struct{ side, givens int }{{4, 2}, {4, 4}, {6, 13}, {8, 28}, {9, 34}, {9, 38}, {12, 76}}[random.IntN(7)]
		return spell(sampleOf(random, size.side, size.givens))
	}
	size := [...]struct{ side, givens int }{{4, 0}, {4, 2}, {6, 11}}[random.IntN(3)]
	kind := func() variant.Kind { return variant.Kind(random.IntN(int(variant.Kinds))) }
	return spell(sampleOf(random, size.side, size.givens, kind(), kind(), kind()))
}

// sampleOf keeps some cells of a full grid, adds clues that mostly fit it, and
// sometimes spoils a cell.
func sampleOf(random *rand.Rand, side, givens int, kinds ...variant.Kind) Instance {
	s, _ := shape.Of(side)
	in := Instance{Givens: setter.Full(s, random)}
	if kinds != nil {
		in.rules = variant.New(side)
	}
	for _, kind := range kinds {
		in.rules.AddRandom(kind, in.Givens, random)
	}
	for _, cell := range random.Perm(side * side)[givens:] {
		in.Givens[cell] = 0
	}
	if random.IntN(3) == 0 {
		in.Givens[random.IntN(side*side)] = uint8(1 + random.IntN(side))
	}
	return in
}
