// Package sudoku fills grids from 4×4 to 36×36 so that each row, column and box
// holds each digit once, solves variants such as killer and jigsaw, and makes such puzzles.
package sudoku

import (
	"fmt"
	"math"
	"slices"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/internal/batch"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

const (
	classicCells = 81
	maxCells     = shape.MaxSide * shape.MaxSide

	// eachByte times a byte is eight of it, to work on eight cells at once.
	eachByte = 0x0101010101010101
)

// A Grid lists the digits of a square grid row by row, with 0 for an empty cell.
// Its boxes are as near to square as they can be, and never higher than wide.
type Grid []uint8

// An Instance is a grid to fill. One that was parsed may also have the rules of a variant.
type Instance struct {
	Givens Grid

	rules *variant.Variant // nil for a classic sudoku
	blank byte             // how an empty cell was typed, so that a line can be given back as it came
}

// Puzzle has for its answers the full grids that keep the givens.
var Puzzle = &cluesat.Puzzle[Instance, Grid]{
	Info: cluesat.Info{
		Name:    "sudoku",
		Summary: "fill the grid",
		Layout:  cluesat.Layout{Style: cluesat.Few, None: "No solution", Spaced: true},
		Claims:  claims,
		Help: cluesat.Help{
			Rules: "Fill the grid so that each row, column and box holds each digit once.",
			Input: "A row to a line, with `0` or `.` for an empty cell, or all 81 cells on one line. " +
				"Spaces, commas, frames, titles and CSV columns are understood, and a file may hold many puzzles. " +
				"Grids over 9×9 take numbers with spaces between them, or letters. " +
				"A variant is an f-puzzles link or JSON, one of Tatham's IDs, or a grid with a rule to a line after it, " +
				"such as `cage 15 r1c3 r1c4`. The rules are " + variant.Words() + ".",
			Output: "The filled grid, or up to 10 if there are several. " +
				"`--format line` prints a line for each puzzle: a solution, a tab, and `unique`, `multiple` or `none`.",
			Limits: "Any side from 4 to 36 that is not prime. A 6×6 box is 2 high and 3 wide. A variant's side is up to 16, and may be prime if it has regions.",
			Encoding: "A variable for each digit in each cell, " +
				"with exactly one true for each cell and for each digit in each row, column and box.",
			Size: "The side of the grid, 9 by default.",
			Example: "000000907\n000420180\n000705026\n100904000\n050000040\n" +
				"000507009\n920108000\n034059000\n507000000",
		},
		GenerateFlags: []cluesat.Flag{
			{Name: "full", Usage: "make a complete grid instead of a puzzle"},
			{Name: "symmetric", Usage: "place the givens so that a half turn keeps their pattern"},
			{Name: "difficulty", Value: "LEVEL", Usage: "beginner, easy, medium, hard or expert, by the techniques needed"},
			{Name: "variant", Value: "NAMES", Usage: "killer, diagonal or jigsaw, or several with commas"},
			{Name: "pattern", Value: "FILE", Usage: "put the givens where this grid has an x, and none where it has a dot"},
		},
	},
	Parse:       parse,
	Spell:       spell,
	Format:      format,
	Check:       check,
	Model:       model,
	Read:        read,
	Validate:    validate,
	ParseAnswer: parseAnswer,
	Size:        size,
	Native:      native,
	Total:       total,
	Pivots:      pivots,
	Cause:       cause,
	Fact:        fact,
	Draw:        picture,
	Play:        playBoard,
	Generate:    generate,
	Sample:      sample,
	Extras: cluesat.Extras[Instance, Grid]{
		Line:  appendLine,
		Files: files(),
		Route: route,
		Admit: admit,
		Batch: &batch.Hooks[Instance, Grid]{
			Skim: skim, Suits: (*Instance).suitsBands,
			Solve: solveBatch, Generate: generateMany, Together: together,
		},
	},
}

// Side returns the number of rows.
func (g Grid) Side() int { return int(math.Sqrt(float64(len(g)))) }

// IsClassic reports whether the instance has no rules but those of rows, columns and boxes.
func (in Instance) IsClassic() bool { return in.rules == nil }

// houses returns the cells of each row, of each column, and of each box or region.
func (in Instance) houses() [3][][]int {
	if in.rules != nil {
		rows, columns, regions := in.rules.Houses()
		return [3][][]int{rows, columns, regions}
	}
	return [3][][]int(slices.Collect(slices.Chunk(in.Givens.shape().Houses(), in.Givens.Side())))
}

// houseKind names the three kinds of house.
func (in Instance) houseKind(kind int) string {
	if kind == 2 && in.rules != nil && in.rules.IsJigsaw() {
		return "region"
	}
	return [...]string{"row", "column", "box"}[kind]
}

// shape returns the shape of a valid grid.
func (g Grid) shape() shape.Shape {
	s, _ := shape.Of(g.Side())
	return s
}

// cellName names a cell by its row and column, from r1c1.
func (g Grid) cellName(cell int) string {
	return fmt.Sprintf("r%dc%d", cell/g.Side()+1, cell%g.Side()+1)
}
