package names_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/names"
)

func Example() {
	between := names.Range{Length: 2, After: "ax", Before: "bb"}
	for name, err := range names.Puzzle.Answers(context.Background(), between, cluesat.Options{}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(name)
	}
	// Output:
	// ay
	// az
	// b
	// ba
}
