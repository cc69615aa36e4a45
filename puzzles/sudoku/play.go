package sudoku

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/play"
	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzlekit/draw"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/grade"
	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

// A game is an instance as a player meets it, with a spot for each empty cell.
type game struct {
	Instance
	open []int // the cell of each spot
}

func playBoard(in Instance) *play.Board {
	g := game{Instance: in}
	b := &play.Board{Link: in.link}
	var digits []play.Value
	for digit := 1; digit <= in.Givens.Side(); digit++ {
		digits = append(digits, play.Value{Number: digit, Words: strconv.Itoa(digit)})
	}
	margin := in.margin()
	for cell, given := range in.Givens {
		if given != 0 {
			b.Givens = append(b.Givens, fact(in, digitName, cell, int(given)))
			continue
		}
		g.open = append(g.open, cell)
		spot := play.Spot{Name: in.Givens.cellName(cell), Area: in.Givens.area(cell, margin), Values: digits, Output: digitName, Index: cell}
		b.Spots = append(b.Spots, spot)
	}
	b.Solved = func(answer any) play.Marks { return g.marksOf(answer.(Grid)) }
	b.Text = func(marks play.Marks) string { return format(in, g.gridOf(marks)) }
	b.Draw = func(marks play.Marks) *draw.Picture { return picture(in, new(g.gridOf(marks))) }
	b.Read, b.Layout, b.Where = g.read, g.layout, g.where
	if in.rules == nil {
		b.SpareClues = g.spareGivens
	} else {
		b.Name, b.Rules, b.Candidates = in.rules.Title(), in.rules.Prose(), g.candidates
	}
	if in.rules == nil || in.rules.HasOnlyHousesAndCages() {
		geometry := sync.OnceValue(in.geometry)
		b.Step = func(marks play.Marks) (play.Step, bool) { return g.step(geometry(), marks) }
		b.Grade = func(context.Context) (play.Level, error) { return geometry().Of(in.Givens), nil }
	}
	return b
}

func (g game) marksOf(filled Grid) play.Marks {
	marks := make(play.Marks, len(g.open))
	for spot, cell := range g.open {
		marks[spot] = int(filled[cell])
		if filled[cell] == 0 {
			marks[spot] = play.Undecided
		}
	}
	return marks
}

func (g game) gridOf(marks play.Marks) Grid {
	filled := slices.Clone(g.Givens)
	for spot, cell := range g.open {
		filled[cell] = uint8(max(marks[spot], 0))
	}
	return filled
}

// read takes a grid with or without the givens.
func (g game) read(s *puzzlekit.Scanner) (play.Marks, error) {
	filled, err := parseAnswer(s, g.Instance)
	if err != nil {
		return nil, err
	}
	if len(filled) != len(g.Givens) {
		return nil, s.Errorf("the marks are for %d cells, but the puzzle has %d", len(filled), len(g.Givens))
	}
	for cell, given := range g.Givens {
		if given != 0 && filled[cell] != 0 && filled[cell] != given {
			return nil, s.Errorf("%s is marked %d, but the given there is %d", filled.cellName(cell), filled[cell], given)
		}
	}
	return g.marksOf(filled), nil
}

func (g game) layout(marks play.Marks) play.Layout {
	var numbers []int
	for _, digit := range g.gridOf(marks) {
		numbers = append(numbers, int(digit))
		if digit == 0 {
			numbers[len(numbers)-1] = play.Undecided
		}
	}
	return play.Layout{Cells: play.Cells(numbers, g.Givens.Side())}
}

func (g game) where(clue string) []draw.Area {
	for cell, digit := range g.Givens {
		if digit != 0 && fact(g.Instance, digitName, cell, int(digit)) == clue {
			return []draw.Area{g.Givens.area(cell, g.margin())}
		}
	}
	if g.rules == nil {
		return nil
	}
	return g.rules.Areas(clue)
}

// candidates collects the digits of a few solutions that between them have all there are.
func (g game) candidates(ctx context.Context) ([][]int, error) {
	digits := make([][]int, len(g.open))
	var fault error
	err := g.rules.Problem(g.Givens).Witnesses(ctx, func(solution []uint8) bool {
		for spot, cell := range g.open {
			if digit := int(solution[cell]); !slices.Contains(digits[spot], digit) {
				digits[spot] = append(digits[spot], digit)
			}
		}
		fault = check(g.Instance, solution)
		return fault == nil
	})
	if fault != nil {
		return nil, fmt.Errorf("internal fault: the search gave a wrong answer: %w", fault)
	}
	return digits, err
}

// spareGivens solves the puzzles that lack one given each, as a batch.
func (g game) spareGivens(ctx context.Context) (names []string, err error) {
	var cells []int
	var thinner []Instance
	for cell, digit := range g.Givens {
		if digit != 0 {
			cells, thinner = append(cells, cell), append(thinner, Instance{Givens: with(g.Givens, cell, 0)})
		}
	}
	tallies := make([]cluesat.Tally[Grid], len(thinner))
	if err := solveBatch(ctx, thinner, 2, tallies); err != nil {
		return nil, err
	}
	for i, cell := range cells {
		if tallies[i].Count == 1 {
			names = append(names, fact(g.Instance, digitName, cell, int(g.Givens[cell])))
		}
	}
	return names, nil
}

func (g game) step(geometry *grade.Geometry, marks play.Marks) (play.Step, bool) {
	next, found := geometry.Next(g.gridOf(marks))
	step := play.Step{Spot: slices.Index(g.open, next.Cell), Value: next.Digit, Reason: next.Reason, Level: next.Level}
	for _, cell := range next.Because {
		step.Because = append(step.Because, g.Givens.area(cell, 0))
	}
	return step, found
}

var classicGeometry = sync.OnceValue(func() *grade.Geometry {
	return Instance{Givens: make(Grid, classicCells)}.newGeometry()
})

// geometry returns the houses and cages, as the techniques need them.
func (in Instance) geometry() *grade.Geometry {
	if in.suitsBands() {
		return classicGeometry()
	}
	return in.newGeometry()
}

func (in Instance) newGeometry() *grade.Geometry {
	var houses []grade.House
	for i, cells := range in.houses()[2] {
		name := fmt.Sprint("box ", i+1)
		if in.houseKind(2) != "box" {
			name = "the region at " + in.Givens.cellName(cells[0])
		}
		houses = append(houses, grade.House{Name: name, Cells: cells, IsBox: true})
	}
	if in.rules == nil {
		return grade.NewGeometry(in.Givens.Side(), houses)
	}
	for name, cells := range in.rules.ExtraHouses() {
		houses = append(houses, grade.House{Name: name, Cells: cells})
	}
	var cages []grade.Cage
	for _, c := range in.rules.Clues {
		if c.Kind == variant.Cage {
			cages = append(cages, grade.Cage{Name: in.rules.Name(c), Cells: c.Cells, Total: c.Number()})
		}
	}
	return grade.NewGeometry(in.Givens.Side(), houses).WithCages(cages)
}
