package setter

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/cover"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

func seeded(n int) []*rand.Rand {
	randoms := make([]*rand.Rand, n)
	for i := range randoms {
		randoms[i] = rand.New(rand.NewPCG(uint64(i), 0))
	}
	return randoms
}

// solutions counts up to two.
func solutions(t *testing.T, s shape.Shape, grid []uint8) (n int) {
	t.Helper()
	if err := cover.FromGrid(s, grid).Solve(t.Context(), func([]uint8) bool { n++; return n < 2 }); err != nil {
		t.Fatal(err)
	}
	return n
}

func TestFullGridsAreValidInEveryShape(t *testing.T) {
	for side := range shape.MaxSide + 1 {
		if s, ok := shape.Of(side); ok {
			if grid := Full(s, seeded(1)[0]); slices.Contains(grid, 0) || solutions(t, s, grid) != 1 {
				t.Errorf("side %d: %v", side, grid)
			}
		}
	}
}

func TestFullReachesEverySmallGrid(t *testing.T) {
	seen := map[string]bool{}
	for _, random := range seeded(5000) {
		seen[string(Full(shape.Shape{BoxHeight: 2, BoxWidth: 2}, random))] = true
	}
	if len(seen) != 288 {
		t.Errorf("reached %d of 288 grids", len(seen))
	}
}

func TestPuzzlesAreUniqueAndMinimal(t *testing.T) {
	for side, number := range map[int]int{4: 10, 6: 10, 9: 20, 12: 1} {
		s, _ := shape.Of(side)
		for _, symmetric := range []bool{false, true} {
			puzzles, err := Puzzles(t.Context(), s, symmetric, seeded(number))
			if err != nil {
				t.Fatal(err)
			}
			for _, puzzle := range puzzles {
				checkMinimal(t, s, symmetric, puzzle)
			}
		}
	}
}

func checkMinimal(t *testing.T, s shape.Shape, symmetric bool, puzzle []uint8) {
	t.Helper()
	if solutions(t, s, puzzle) != 1 {
		t.Errorf("%v is not unique", puzzle)
	}
	for cell, digit := range puzzle {
		fewer := slices.Clone(puzzle)
		fewer[cell] = 0
		if opposite := len(puzzle) - 1 - cell; symmetric {
			if fewer[opposite] = 0; (digit == 0) != (puzzle[opposite] == 0) {
				t.Errorf("%v is not symmetric at cell %d", puzzle, cell)
			}
		}
		if digit != 0 && solutions(t, s, fewer) == 1 {
			t.Errorf("%v does not need cell %d", puzzle, cell)
		}
	}
}

func TestLargePuzzlesAreUnique(t *testing.T) {
	for _, side := range []int{16, 25} {
		s, _ := shape.Of(side)
		puzzles, err := Puzzles(t.Context(), s, true, seeded(1))
		if err != nil || solutions(t, s, puzzles[0]) != 1 {
			t.Errorf("side %d: %v (%v)", side, puzzles, err)
		}
	}
}

func TestPuzzlesDoNotDependOnTheirCompany(t *testing.T) {
	alone, _ := Puzzles(t.Context(), shape.Classic(), false, seeded(1))
	together, _ := Puzzles(t.Context(), shape.Classic(), false, seeded(40))
	if !slices.Equal(alone[0], together[0]) {
		t.Errorf("%v alone, but %v in a batch", alone[0], together[0])
	}
}
