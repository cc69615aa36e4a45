package benchmarks

import (
	"context"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/nonogram"
	"github.com/cluesat/cluesat/puzzles/sudoku"
)

// hardSudoku picks, among puzzles that need the most advanced techniques, the one
// that takes a plain backtracker longest. That measure favours no contender.
func hardSudoku(ctx context.Context, kind cluesat.Kind, random *rand.Rand) ([]cluesat.Instance, error) {
	candidates, err := many(100, 9, "difficulty", "expert")(ctx, kind, random)
	if err != nil {
		return nil, err
	}
	efforts := each(candidates, func(instance cluesat.Instance) int {
		in, _ := sudoku.Puzzle.ParseString(instance.String()) // it was just spelled
		return guesses(in.Givens)
	})
	return just(candidates[slices.Index(efforts, slices.Max(efforts))], nil)
}

// guesses counts the branches in the whole search tree of a 9×9 grid, when the
// cell with the fewest digits left is always filled first.
func guesses(grid sudoku.Grid) (total int) {
	var used [3][9]uint // the digits in each row, column and box
	houses := func(cell int) [3]*uint {
		return [3]*uint{&used[0][cell/9], &used[1][cell%9], &used[2][cell/27*3+cell%9/3]}
	}
	for cell, digit := range grid {
		for _, house := range houses(cell) {
			*house |= 1<<digit | 1
		}
	}
	best, choices := -1, uint(0)
	for cell, digit := range grid {
		h := houses(cell)
		if left := 0x3ff &^ (*h[0] | *h[1] | *h[2]); digit == 0 && (best < 0 || bits.OnesCount(left) < bits.OnesCount(choices)) {
			best, choices = cell, left
		}
	}
	for left := choices; left != 0; left &= left - 1 {
		grid[best] = uint8(bits.TrailingZeros(left))
		total += guesses(grid) + min(bits.OnesCount(choices)-1, 1)
		grid[best] = 0
	}
	return total
}

// thinnedSudoku keeps a share of a full grid's cells, so it has many solutions.
func thinnedSudoku(side, percent int) maker {
	return func(ctx context.Context, kind cluesat.Kind, random *rand.Rand) ([]cluesat.Instance, error) {
		in, err := sudoku.Puzzle.Generate(ctx, cluesat.Recipe{Width: side, Height: side, Rand: random, Flags: map[string]string{"full": "true"}})
		if err != nil {
			return nil, err
		}
		for _, cell := range random.Perm(side * side)[side*side*percent/100:] {
			in.Givens[cell] = 0
		}
		return just(kind.Instance(sudoku.Puzzle.Spell(in)))
	}
}

func spoiledSudoku(base maker) maker {
	return spoiled(sudoku.Puzzle, base, func(in sudoku.Instance, random *rand.Rand) {
		in.Givens[random.IntN(len(in.Givens))] = uint8(1 + random.IntN(in.Givens.Side()))
	})
}

// noise makes the clues of a picture whose cells are filled at random, in one to three colours.
func noise(side, percent, colours int) maker {
	return func(_ context.Context, kind cluesat.Kind, random *rand.Rand) ([]cluesat.Instance, error) {
		goal := each(make([]byte, side*side), func(byte) byte {
			if draw := random.IntN(100); draw < percent {
				return "rgb"[draw%colours]
			}
			return '0'
		})
		return just(kind.Instance(fmt.Sprintf("width %d\nheight %[1]d\ngoal %s", side, goal)))
	}
}

// spoiledNonogram swaps the clues of two neighbouring columns.
func spoiledNonogram(base maker) maker {
	return spoiled(nonogram.Puzzle, base, func(c nonogram.Clues, random *rand.Rand) {
		slices.Reverse(c.Columns[random.IntN(len(c.Columns)-1):][:2])
	})
}
