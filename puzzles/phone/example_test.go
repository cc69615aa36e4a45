package phone_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/phone"
)

func Example() {
	in := phone.Instance{Relations: []phone.Relation{{Left: 1, Sign: phone.NotEqual, Right: 2}}}
	count, err := phone.Puzzle.Count(context.Background(), in, cluesat.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(count)
	// Output:
	// 900000
}
