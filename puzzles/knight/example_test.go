package knight_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/knight"
)

func Example() {
	in := knight.Instance{Width: 6, Height: 6, Closed: true}
	count, err := knight.Puzzle.Count(context.Background(), in, cluesat.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(count)
	// Output:
	// 9862
}
