// Package variant is what a sudoku may have beyond its givens: regions of its
// own, and clues such as cages, lines and dots. It states each rule three times
// over, as a model, for the native search and as a check, and draws it.
package variant

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/cluesat/cluesat/puzzles/sudoku/internal/shape"
)

// The sides that a variant may have, and the most clues.
const (
	MinSide  = 4
	MaxSide  = 16
	MaxClues = 4000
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

	stating sync.Once
	stated  statement
}

// A Clue is one use of a rule.
type Clue struct {
	Kind Kind

	// Numbers are its total, its difference or its digits.
	Numbers []int

	// Cells run along a line from its bulb, and across the grid from a clue outside it.
	Cells []int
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

// Add appends a clue, unless it makes no sense. A number that its kind can do
// without is filled in.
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
	if len(v.Clues) == MaxClues {
		return fmt.Errorf("a puzzle may have at most %d clues", MaxClues)
	}
	if form.layout != Everywhere || !v.Has(kind) {
		v.Clues = append(v.Clues, c)
	}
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

func (v *Variant) validate(c Clue) error {
	form, cells := forms[c.Kind], len(c.Cells)
	fewest, most := form.layout.cellCounts(v.Side)
	switch {
	case len(c.Numbers) < form.numbers.fewest():
		return fmt.Errorf("the %s needs a number", form.noun)
	case len(c.Numbers) > form.numbers.most():
		return fmt.Errorf("the %s has a number too many: write it as %q", form.noun, form.usage())
	case cells < fewest || cells > most:
		return fmt.Errorf("the %s cannot have %d cells: write it as %q", form.noun, cells, form.usage())
	case c.Kind == Arrow && (c.Numbers[0] < 1 || c.Numbers[0] > min(cells-1, maxBulb)):
		return fmt.Errorf("an arrow's bulb has from 1 to %d cells, and its shaft at least one", maxBulb)
	case form.layout == Border && !v.touch(c.Cells[0], c.Cells[1]):
		return fmt.Errorf("the %s is between %s and %s, which are not neighbours", form.noun, v.CellName(c.Cells[0]), v.CellName(c.Cells[1]))
	case c.Kind == Clone && cells%2 != 0:
		return fmt.Errorf("a clone needs as many cells as its original")
	case c.Kind == Quadruple && len(c.Numbers) > cells:
		return fmt.Errorf("the quadruple has %d digits for %d cells", len(c.Numbers), cells)
	case c.Kind == BoxIndexer && len(v.regionOf(c.Cells[0])) != v.Side:
		return fmt.Errorf("the box indexer at %s is not in a region of %d cells", v.CellName(c.Cells[0]), v.Side)
	}
	for _, number := range c.Numbers {
		if form.numbers == digits && (number < 1 || number > v.Side) {
			return fmt.Errorf("the %s has %d, but the digits are from 1 to %d", form.noun, number, v.Side)
		}
		if number < 0 || number > MaxNumber {
			return fmt.Errorf("the %s has %d, but a number must be from 0 to %d", form.noun, number, MaxNumber)
		}
	}
	return nil
}

// Name says which clue is meant, as a player would.
func (v *Variant) Name(c Clue) string {
	form := forms[c.Kind]
	name := "the " + form.noun
	if form.numbers == digits {
		name += " " + joinNumbers(c.Numbers)
	} else if v.Shown(c) != "" {
		name += " of " + v.Shown(c)
	}
	if form.layout == Everywhere {
		return name
	}
	first, last := v.CellName(c.Cells[0]), v.CellName(c.Cells[len(c.Cells)-1])
	switch form.layout {
	case Border:
		return name + " between " + first + " and " + last
	case Line, Outside, Slant:
		return name + " from " + first + " to " + last
	}
	return name + " at " + first
}

// Shown returns the number that is printed on a clue, or "" if there is none or it goes without saying.
func (v *Variant) Shown(c Clue) string {
	form := forms[c.Kind]
	if form.numbers == digits || c.Kind == Arrow || form.usual != nil && c.Numbers[0] == form.usual(v.Side) {
		return ""
	}
	return joinNumbers(c.Numbers)
}

// Number returns the clue's first number, or 0.
func (c Clue) Number() int {
	if len(c.Numbers) == 0 {
		return 0
	}
	return c.Numbers[0]
}

func joinNumbers(numbers []int) string { return strings.Trim(fmt.Sprint(numbers), "[]") }
