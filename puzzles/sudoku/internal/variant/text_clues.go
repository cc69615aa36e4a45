package variant

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

const noRegionLabel = "."

func (v *Variant) readRegions(labels []puzzlekit.Span) error {
	if len(labels) != len(v.Regions) {
		return fmt.Errorf("the regions have %d cells, but the grid has %d", len(labels), len(v.Regions))
	}
	regions := make([]int, len(labels))
	for cell, label := range labels {
		regions[cell] = slices.IndexFunc(labels, func(other puzzlekit.Span) bool { return other.Text == label.Text })
		if label.Text == noRegionLabel {
			regions[cell] = NoRegion
		}
	}
	return v.SetRegions(regions)
}

// readRule adds the clues that a word and the fields after it stand for.
func (v *Variant) readRule(word puzzlekit.Span, fields []puzzlekit.Span) error {
	var numbers []int
	var places []Place
	for _, field := range fields {
		if place, err := ParsePlace(field.Text); err == nil {
			places = append(places, place)
			continue
		}
		if field.Text[0] > '9' {
			return field.Errorf("%s is not a rule, a number or a cell such as r1c2", field.Quote())
		}
		number, err := field.Int("the number", 0, maxNumber)
		if err != nil {
			return err
		}
		numbers = append(numbers, number)
	}
	var err error
	if strings.EqualFold(word.Text, "windoku") {
		err = v.addWindows(len(fields))
	}
	for _, kind := range kindsOf(word.Text) {
		err = v.addTyped(kind, numbers, places)
	}
	if err != nil {
		return word.Errorf("%v", err)
	}
	return nil
}

func (v *Variant) addTyped(kind Kind, numbers []int, places []Place) error {
	cells, err := v.typedCells(kind, places)
	if err != nil {
		return err
	}
	if form := forms[kind]; form.numbers == digits && len(numbers) == 1 && v.Side <= 9 { // 123 is three digits
		digits := fmt.Sprint(numbers[0])
		numbers = nil
		for _, digit := range digits {
			numbers = append(numbers, int(digit-'0'))
		}
	}
	if kind.Layout() != OneCell || len(cells) == 0 {
		return v.Add(kind, numbers, cells...)
	}
	for _, cell := range cells {
		if err := v.Add(kind, numbers, cell); err != nil {
			return err
		}
	}
	return nil
}

// typedCells returns the cells of a clue, some of which may go without saying.
func (v *Variant) typedCells(kind Kind, places []Place) (cells []int, err error) {
	if layout := kind.Layout(); layout == Outside || layout == Slant {
		return v.typedRay(kind, places)
	}
	for _, place := range places {
		cell, err := v.ParseCell(place.String())
		if err != nil {
			return nil, err
		}
		if kind.Layout() == Area && slices.Contains(cells, cell) {
			return nil, fmt.Errorf("the %s has %v twice", forms[kind].noun, place)
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

// typedRay reads a row, column or diagonal from its clue's place outside, or from its first cells.
func (v *Variant) typedRay(kind Kind, places []Place) ([]int, error) {
	wrong := fmt.Errorf("the %s should start at the edge and look into the grid, as in %q", forms[kind].noun, forms[kind].usage())
	var cells []int
	switch {
	case len(places) == 1 && kind.Layout() == Outside:
		cells = v.Facing(places[0])
	case len(places) > 1:
		start, step := places[0], places[1].Minus(places[0])
		if _, inside := v.CellAt(start); inside {
			start = start.Minus(step)
		}
		rows, columns := step.Row*step.Row, step.Column*step.Column
		fits := rows+columns == 1 && kind.Layout() == Outside || rows*columns == 1 && kind.Layout() == Slant
		for i, place := range places[1:] {
			fits = fits && place.Minus(places[i]) == step
		}
		if _, inside := v.CellAt(start); fits && !inside {
			cells = v.Ray(start, step)
		}
	}
	if cells == nil {
		return nil, wrong
	}
	return cells, nil
}

// addWindows adds the four extra regions of a windoku.
func (v *Variant) addWindows(fields int) (err error) {
	if v.Side != 9 || fields > 0 {
		return errors.New("windoku is for 9×9 grids, and takes no numbers or cells")
	}
	for _, corner := range []int{10, 14, 46, 50} {
		var cells []int
		for i := range 9 {
			cells = append(cells, corner+i/3*9+i%3)
		}
		err = v.Add(ExtraRegion, nil, cells...)
	}
	return err
}
