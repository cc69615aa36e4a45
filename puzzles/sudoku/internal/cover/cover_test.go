package cover_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/cluesat/cluesat/internal/budget"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/cover"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/setter"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

// sample keeps some percentage of a random complete grid.
func sample(side, percent int, seed uint64) (s shape.Shape, puzzle, solution []uint8) {
	s, _ = shape.Of(side)
	random := rand.New(rand.NewPCG(seed, 0))
	puzzle, solution = make([]uint8, s.Cells()), setter.Full(s, random)
	for _, cell := range random.Perm(s.Cells())[:s.Cells()*percent/100] {
		puzzle[cell] = solution[cell]
	}
	return s, puzzle, solution
}

// list returns up to limit solutions, and fails the test on a repeat or a clash.
func list(t *testing.T, s shape.Shape, limit int, puzzle []uint8, barred ...shape.Place) map[string]bool {
	t.Helper()
	solutions, houses := map[string]bool{}, s.Houses()
	err := cover.FromGrid(s, puzzle, barred...).Solve(t.Context(), func(grid []uint8) bool {
		for _, house := range houses {
			var digits uint64
			for _, cell := range house {
				digits |= 1 << (grid[cell] - 1)
			}
			if digits != s.AllDigits() || solutions[string(grid)] {
				t.Fatalf("%v is wrong or repeated", grid)
			}
		}
		solutions[string(grid)] = true
		return len(solutions) < limit
	})
	if err != nil {
		t.Fatal(err)
	}
	return solutions
}

func TestEmptyGrids(t *testing.T) {
	for side, want := range map[int]int{4: 288, 6: 300, 16: 300} {
		s, puzzle, _ := sample(side, 0, 0)
		if got := len(list(t, s, 300, puzzle)); got != want {
			t.Errorf("side %d: %d solutions, want %d", side, got, want)
		}
	}
}

// These lists are long enough for restarts and forgetting to happen inside them.
func TestListsSplitOnAPlace(t *testing.T) {
	const limit = 20_000
	for seed := range uint64(4) {
		s, puzzle, solution := sample(16, 43, seed)
		all := list(t, s, limit, puzzle)
		if len(all) == limit {
			continue
		}
		place := shape.Place{}
		for puzzle[place.Cell] != 0 {
			place.Cell++
		}
		place.Digit = solution[place.Cell]
		without := list(t, s, limit, puzzle, place)
		puzzle[place.Cell] = place.Digit
		if with := list(t, s, limit, puzzle); len(with)+len(without) != len(all) || !all[string(solution)] {
			t.Errorf("seed %d: %d + %d solutions, but %d in all", seed, len(with), len(without), len(all))
		}
	}
}

func TestHardGrids(t *testing.T) {
	for seed := range uint64(6) {
		s, puzzle, _ := sample(25, 46, seed)
		if len(list(t, s, 2, puzzle)) == 0 {
			t.Errorf("seed %d: no solution", seed)
		}
	}
}

func TestStops(t *testing.T) {
	s, puzzle, _ := sample(36, 50, 1)
	problem, keepGoing := cover.FromGrid(s, puzzle), func([]uint8) bool { return true }
	problem.Budget = 50
	if err := problem.Solve(t.Context(), keepGoing); !errors.Is(err, budget.ErrSpent) {
		t.Errorf("with a budget: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := cover.FromGrid(shape.Classic(), make([]uint8, 81)).Solve(ctx, keepGoing); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: %v", err)
	}
}
