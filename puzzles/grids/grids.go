// Package grids lists the puzzles that a person fills in on a grid. It stands
// apart from package puzzles so that the web page need not carry the others.
package grids

import (
	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzles/nonogram"
	"github.com/cluesat/cluesat/puzzles/pencil"
	"github.com/cluesat/cluesat/puzzles/sudoku"
)

// All returns sudoku, nonogram and the pencil genres.
func All() []cluesat.Kind {
	all := []cluesat.Kind{sudoku.Puzzle, nonogram.Puzzle}
	for _, genre := range pencil.Genres() {
		all = append(all, genre.Puzzle())
	}
	return all
}
