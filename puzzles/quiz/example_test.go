package quiz_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/quiz"
)

func Example() {
	in := quiz.Instance{Questions: 3, Pupils: []quiz.Pupil{
		{Sheet: 0b000, Score: 1}, // no to all
		{Sheet: 0b001, Score: 0}, // yes to just the first
	}}
	key, found, err := quiz.Puzzle.Solve(context.Background(), in, cluesat.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if found {
		fmt.Println(key.Yes(0), key.Yes(1), key.Yes(2))
	}
	// Output:
	// false true true
}
