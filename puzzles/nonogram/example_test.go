package nonogram_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/nonogram"
)

func Example() {
	heart := nonogram.Clues{
		Rows:    [][]int{{1, 1}, {5}, {5}, {3}, {1}},
		Columns: [][]int{{2}, {4}, {4}, {4}, {2}},
	}
	picture, found, err := nonogram.Puzzle.Solve(context.Background(), heart, cluesat.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if found {
		fmt.Println(strings.ReplaceAll(nonogram.Puzzle.Format(heart, picture), " ", "."))
	}
	// Output:
	// .#.#.
	// #####
	// #####
	// .###.
	// ..#..
}
