// Package variant is what a sudoku may have beyond its givens: regions of its
// own, and clues such as cages, lines and dots. It states each rule three times
// over, as a model, for the native search and as a check, and draws it.
package variant

import (
	"fmt"
	"slices"
	"sync"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

// The sides that a variant may have.
const (
	MinSide = 4
	MaxSide = 16
)

const (
	maxClues = 4000
	maxCells = 10_000 // in all the clues
)

// NoRegion is the region of a cell that is in none.
const NoRegion = -1

// A Variant is the rules of one puzzle. Cells are numbered row by row.
type Variant struct {
	Side int

	// Regions numbers each cell's region from 0. They are the boxes, unless it is a jigsaw.
	Regions []int

	Clues []Clue

	// Unread names what else the puzzle came with, which may stand for more rules.
	Unread []string

	cells   int // in all the clues
	stating sync.Once
	stated  statement
}

// New returns the classic rules. A prime side has no boxes, so each row stands in for one.
func New(side int) *Variant {
	v := &Variant{Side: side, Regions: make([]int, side*side)}
	boxes, ok := shape.Of(side)
	if !ok {
		boxes = shape.Shape{BoxHeight: 1, BoxWidth: side}
	}
	for cell := range v.Regions {
		v.Regions[cell] = boxes.HousesOf(cell)[2] - 2*side
	}
	return v
}

// IsJigsaw reports whether the regions are other than the usual boxes.
func (v *Variant) IsJigsaw() bool {
	_, boxed := shape.Of(v.Side)
	return !boxed || !slices.EqualFunc(v.regionCells(), New(v.Side).regionCells(), slices.Equal)
}

// IsClassic reports whether the variant adds nothing to the classic rules.
func (v *Variant) IsClassic() bool { return len(v.Clues)+len(v.Unread) == 0 && !v.IsJigsaw() }

// SetRegions takes any number for each cell's region, or NoRegion.
func (v *Variant) SetRegions(regions []int) error {
	v.Regions = regions
	for region, cells := range v.regionCells() {
		for _, cell := range cells {
			v.Regions[cell] = region
		}
		if len(cells) > v.Side {
			return fmt.Errorf("the region of %s has %d cells, but there are only %d digits", v.CellName(cells[0]), len(cells), v.Side)
		}
	}
	return nil
}

// Add appends a clue, unless it makes no sense or is there already. If its
// number is left out, it gets the usual one.
func (v *Variant) Add(kind Kind, numbers []int, cells ...int) error {
	form := forms[kind]
	if len(numbers) == 0 && form.usual != nil {
		numbers = []int{form.usual(v.Side)}
	}
	if form.layout == Area {
		cells = distinct(cells)
	}
	c := Clue{kind, numbers, cells}
	if err := v.validate(c); err != nil {
		return err
	}
	if slices.ContainsFunc(v.Clues, c.equals) {
		return nil
	}
	v.cells += len(cells)
	if len(v.Clues) == maxClues || v.cells > maxCells {
		return fmt.Errorf("a puzzle may have at most %d clues, on %d cells in all", maxClues, maxCells)
	}
	v.Clues = append(v.Clues, c)
	return nil
}

// Skip names something that was not read. A few names are enough.
func (v *Variant) Skip(what string) {
	const enough, more = 5, "and more"
	if len(v.Unread) >= enough {
		what = more
	}
	if !slices.Contains(v.Unread, what) {
		v.Unread = append(v.Unread, what)
	}
}

// Has reports whether any clue is of the kind.
func (v *Variant) Has(kind Kind) bool {
	return slices.ContainsFunc(v.Clues, func(c Clue) bool { return c.Kind == kind })
}
