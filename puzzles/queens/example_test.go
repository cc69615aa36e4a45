package queens_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/queens"
)

func Example() {
	in := queens.Instance{Width: 4, Height: 4, Queens: 4}
	for placement, err := range queens.Puzzle.Answers(context.Background(), in, cluesat.Options{}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(placement)
	}
	// Unordered output:
	// [a2 b4 c1 d3]
	// [a3 b1 c4 d2]
}
