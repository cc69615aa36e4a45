package variant

import (
	"fmt"

	"github.com/cluesat/cluesat/encode"
	"github.com/cluesat/cluesat/grid"
)

// A statement is all that the clues demand, in the terms of package grid.
type statement struct {
	blank       *grid.Marks
	constraints []grid.Constraint
}

// state works the statement out on first use, after which the variant must not change.
func (v *Variant) state() *statement {
	v.stating.Do(func() {
		for _, c := range v.Clues {
			name := v.Name(c)
			for _, cells := range v.scopes(c) {
				if demand := v.constraint(c, cells); demand.Post != nil {
					v.stated.constraints = append(v.stated.constraints, demand.Of(name))
				}
			}
		}
		clues := grid.Rule{State: func(_ *grid.Board, require func(grid.Constraint)) {
			for _, demand := range v.stated.constraints {
				require(demand)
			}
		}}
		genre := &grid.Genre{Cells: grid.LatinDigits, Rules: []grid.Rule{clues}}
		v.stated.blank = genre.NewBoard(v.Side, v.Side).Start()
	})
	return &v.stated
}

// Post adds each clue, under its name, to a model of the houses.
func (v *Variant) Post(b *encode.Builder, cells []encode.Int) {
	board := v.state().blank.Board
	board.Post(b, func(p grid.Place) encode.Int { return cells[board.Ordinal(p)] })
}

// Size estimates the literals that Post takes. Most go to sums, which have a
// step for each cell, digit and total so far.
func (v *Variant) Size() (literals int) {
	const perStep = 4
	for _, c := range v.Clues {
		steps := v.Side * v.Side * len(v.scopes(c))
		switch n := len(c.Cells); c.Kind {
		case Arrow, DoubleArrow, LittleKiller, RegionSum, Sandwich, Skyscraper, Cage:
			steps *= n * n / 2
		case XSum, Renban:
			steps *= n
		}
		literals += perStep * steps
	}
	return literals
}

// Check names a clue that a full grid does not meet.
func (v *Variant) Check(digits []uint8) error {
	marks := v.state().blank.Clone()
	for cell, digit := range digits {
		marks.Set(grid.Cell(cell/v.Side, cell%v.Side), int(digit))
	}
	for _, demand := range v.stated.constraints {
		if !demand.Judge(marks) {
			return fmt.Errorf("%s is not met: %s", demand.Clue, describe(marks, demand.Places))
		}
	}
	return nil
}

func describe(marks *grid.Marks, places []grid.Place) string {
	var digits []int
	places = distinct(places)
	for _, p := range places {
		digits = append(digits, marks.Value(p))
	}
	if len(digits) == 1 {
		return fmt.Sprintf("%v is %d", places[0], digits[0])
	}
	return fmt.Sprintf("the digits from %v to %v are %s", places[0], places[len(places)-1], joinNumbers(digits))
}
