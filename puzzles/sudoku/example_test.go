package sudoku_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/sudoku"
)

func Example() {
	in := sudoku.Instance{Givens: sudoku.Grid{
		1, 0, 0, 0,
		0, 0, 2, 0,
		0, 3, 0, 0,
		0, 0, 0, 4,
	}}
	grid, found, err := sudoku.Puzzle.Solve(context.Background(), in, cluesat.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if found {
		fmt.Println(sudoku.Puzzle.Format(in, grid))
	}
	// Output:
	// 1 2 4 3
	// 3 4 2 1
	// 4 3 1 2
	// 2 1 3 4
}

func Example_batch() {
	puzzles := []sudoku.Instance{
		{Givens: sudoku.Grid{1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4}},
		{Givens: sudoku.Grid{1, 1, 15: 0}},
		{Givens: make(sudoku.Grid, 81)},
	}
	tallies, err := sudoku.Puzzle.SolveBatch(context.Background(), puzzles, cluesat.Options{Limit: 2})
	if err != nil {
		log.Fatal(err)
	}
	for _, tally := range tallies {
		fmt.Println([]string{"none", "unique", "multiple"}[tally.Count])
	}
	fmt.Printf("%d\n", tallies[0].First)
	// Output:
	// unique
	// none
	// multiple
	// [1 2 4 3 3 4 2 1 4 3 1 2 2 1 3 4]
}
