package hotkeys_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/hotkeys"
)

func Example() {
	in := hotkeys.Instance{Captions: []string{"save", "search", "ace"}}
	keys, found, err := hotkeys.Puzzle.Solve(context.Background(), in, cluesat.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if found {
		fmt.Println(hotkeys.Puzzle.Format(in, keys))
	}
	// Output:
	// &save
	// s&earch
	// &ace
}
