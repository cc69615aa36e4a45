package puzzles_test

import (
	"fmt"

	"github.com/cluesat/cluesat/puzzles"
)

func ExampleAll() {
	for _, kind := range puzzles.All()[:3] {
		fmt.Printf("%s: %s\n", kind.About().Name, kind.About().Summary)
	}
	// Output:
	// sudoku: fill the grid
	// nonogram: paint the picture
	// battleship: place a fleet around missed shots
}
