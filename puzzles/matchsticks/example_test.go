package matchsticks_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/matchsticks"
)

func Example() {
	in := matchsticks.Instance{Matches: 12}
	for set, err := range matchsticks.Puzzle.Answers(context.Background(), in, cluesat.Options{}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(set)
	}
	// Unordered output:
	// [1x1 1x1 1x1]
	// [2x2]
}
