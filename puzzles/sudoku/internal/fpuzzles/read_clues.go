package fpuzzles

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/variant"
)

// directions are the steps of a little killer, under the names that f-puzzles gives them.
func directions() map[string]variant.Place {
	return map[string]variant.Place{
		"UL": {Row: -1, Column: -1}, "UR": {Row: -1, Column: 1}, "DL": {Row: 1, Column: -1}, "DR": {Row: 1, Column: 1},
	}
}

func (r *reader) readClue(kind variant.Kind, it item) error {
	if kind == variant.Cage && (isCaption(it.Value) || len(it.named()) == 0) {
		return nil
	}
	cells, err := r.cellsOf(kind, it)
	if err != nil {
		return err
	}
	if kind == variant.X && strings.EqualFold(string(it.Value), "v") {
		kind = variant.V
	}
	values, understood := valuesOf(kind, it)
	if !understood && len(cells)+len(it.Lines) > 0 {
		r.Skip(fmt.Sprintf("the value %.20q of a clue in %q", it.Value, kind.Key()))
	}
	switch {
	case kind.NeedsNumber() && values == nil, !understood && kind != variant.Cage:
		return nil
	case kind == variant.Arrow:
		return r.readArrows(cells, it.Lines)
	case kind.Layout() == variant.Line:
		return r.readLines(kind, values, it.Lines)
	case kind.Layout() == variant.OneCell:
		for _, cell := range cells {
			err = cmp.Or(err, r.Add(kind, nil, cell))
		}
		return err
	case kind == variant.Clone && len(it.Cells) != len(it.CloneCells):
		return errors.New("a clone needs as many cells as its original")
	}
	return r.Add(kind, values, cells...)
}

// valuesOf returns a clue's numbers, and whether what is written on it is understood.
func valuesOf(kind variant.Kind, it item) (values []int, understood bool) {
	switch {
	case kind == variant.X || kind == variant.V:
		return nil, strings.EqualFold(string(it.Value), kind.String())
	case kind == variant.Quadruple:
		values, _ = numbers(it.Values...)
		return values, values != nil
	case it.Value == "":
		return nil, !kind.NeedsNumber()
	case kind == variant.Cage && it.Value == "0", it.Value == "?" && (kind == variant.Cage || kind.NeedsNumber()):
		return nil, true
	case kind == variant.Arrow || !kind.TakesNumber():
		return nil, false
	}
	values, _ = numbers(it.Value)
	return values, values != nil
}

// cellsOf returns the cells that a clue names, or that it faces from outside.
func (r *reader) cellsOf(kind variant.Kind, it item) ([]int, error) {
	if layout := kind.Layout(); layout != variant.Outside && layout != variant.Slant {
		return r.cells(it.named())
	}
	at, err := variant.ParsePlace(it.Cell)
	cells := r.Facing(at)
	if kind.Layout() == variant.Slant {
		step, known := directions()[strings.ToUpper(strings.TrimSpace(it.Direction))]
		if !known {
			return nil, fmt.Errorf("the direction is %.20q, but must be UL, UR, DL or DR", it.Direction)
		}
		cells = r.Ray(at, step)
	}
	if _, inside := r.CellAt(at); err == nil && (inside || cells == nil) {
		err = fmt.Errorf("the clue at %v does not look into the grid from outside", at)
	}
	return cells, err
}

// named returns the cells that an item names, apart from its lines.
func (it item) named() []string {
	if it.Cell != "" {
		return []string{it.Cell}
	}
	return slices.Concat(it.Cells, it.CloneCells)
}

func (r *reader) cells(names []string) (cells []int, err error) {
	cells = make([]int, len(names))
	for i := 0; i < len(names) && err == nil; i++ {
		cells[i], err = r.ParseCell(names[i])
	}
	return cells, err
}

// readLines takes each branch for a line of its own.
func (r *reader) readLines(kind variant.Kind, values []int, lines [][]string) error {
	if len(lines) == 0 {
		return errors.New(`a clue has no "lines"`)
	}
	for _, line := range lines {
		cells, err := r.cells(line)
		if err == nil && len(cells) > 1 {
			err = r.Add(kind, values, cells...)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readArrows reads a bulb and its shafts, each of which starts in the bulb.
func (r *reader) readArrows(bulb []int, shafts [][]string) error {
	slices.Sort(bulb)
	before := len(r.Clues)
	for _, shaft := range shafts {
		cells, err := r.cells(shaft)
		if len(cells) > 0 && slices.Contains(bulb, cells[0]) {
			cells = cells[1:]
		}
		if err == nil && len(cells) > 0 {
			err = r.Add(variant.Arrow, []int{len(bulb)}, slices.Concat(bulb, cells)...)
		}
		if err != nil {
			return err
		}
	}
	if len(r.Clues) == before {
		r.Skip("an arrow with no shaft")
	}
	return nil
}
