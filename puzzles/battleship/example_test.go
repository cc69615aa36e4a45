package battleship_test

import (
	"context"
	"fmt"
	"log"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/battleship"
)

func Example() {
	in := battleship.Instance{Size: 3, Fleet: []int{2, 0, 1}, Misses: []battleship.Cell{{Row: 0, Column: 1}, {Row: 1, Column: 0}, {Row: 1, Column: 2}}}
	placement, found, err := battleship.Puzzle.Solve(context.Background(), in, cluesat.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if found {
		fmt.Println(battleship.Puzzle.Format(in, placement))
	}
	// Output:
	// #!#
	// !.!
	// ###
}

func ExampleCover() {
	in := battleship.Instance{Size: 4, Fleet: []int{1, 1, 1}, Misses: []battleship.Cell{{Row: 1, Column: 0}}}
	c, err := battleship.Cover(context.Background(), in)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(c)
	fmt.Println("Of", c.Placements, "placements, the most cover", c.Best())
	// Output:
	// 54 74 47 55
	//  0 18  8 46
	// 34 28 16 54
	// 48 47 32 51
	// Of 102 placements, the most cover [B1]
}
