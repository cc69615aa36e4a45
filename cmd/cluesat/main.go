// Cluesat solves, counts, checks, explains, generates and exports puzzles.
// Run "cluesat help" to see how.
package main

import (
	"github.com/cluesat/cluesat/benchmarks"
	"github.com/cluesat/cluesat/cli"
	"github.com/cluesat/cluesat/puzzles"
)

func main() {
	cli.App{Name: "cluesat", Puzzles: puzzles.All(), Suite: benchmarks.Suite}.Main()
}
