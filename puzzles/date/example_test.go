package date_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/date"
)

func Example() {
	from := date.Date{Day: 23, Month: 2, Year: 2092}
	next, found, err := date.Puzzle.Solve(context.Background(), from, cluesat.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if found {
		fmt.Println(next)
	}
	// Output:
	// 29 2 2092
}
