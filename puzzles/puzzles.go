// Package puzzles lists the built-in puzzles. The list drives the command line,
// its help, the conformance tests and the benchmarks.
package puzzles

import (
	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/battleship"
	"github.com/cluesat/cluesat/puzzles/checkers"
	"github.com/cluesat/cluesat/puzzles/date"
	"github.com/cluesat/cluesat/puzzles/hotkeys"
	"github.com/cluesat/cluesat/puzzles/ip"
	"github.com/cluesat/cluesat/puzzles/knight"
	"github.com/cluesat/cluesat/puzzles/matchsticks"
	"github.com/cluesat/cluesat/puzzles/names"
	"github.com/cluesat/cluesat/puzzles/nonogram"
	"github.com/cluesat/cluesat/puzzles/pencil"
	"github.com/cluesat/cluesat/puzzles/phone"
	"github.com/cluesat/cluesat/puzzles/queens"
	"github.com/cluesat/cluesat/puzzles/quiz"
	"github.com/cluesat/cluesat/puzzles/sudoku"
)

// All returns every built-in puzzle, in the order of the manual.
func All() []cluesat.Kind {
	all := []cluesat.Kind{
		sudoku.Puzzle,
		nonogram.Puzzle,
		battleship.Puzzle,
		queens.Puzzle,
		knight.Puzzle,
		phone.Puzzle,
		quiz.Puzzle,
		hotkeys.Puzzle,
		matchsticks.Puzzle,
		checkers.Puzzle,
		date.Puzzle,
		ip.Puzzle,
		names.Puzzle,
	}
	for _, genre := range pencil.Genres() {
		all = append(all, genre.Puzzle())
	}
	return all
}
