package checkers_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/checkers"
)

func Example() {
	board := checkers.Board{
		".....",
		"...O.",
		".....",
		".O...",
		"X....",
	}
	capture, found, err := checkers.Puzzle.Solve(context.Background(), board, cluesat.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if found {
		fmt.Println(capture, "takes", len(capture)-1)
	}
	// Output:
	// a1-c3-e5 takes 2
}
