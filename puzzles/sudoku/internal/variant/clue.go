package variant

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Clue is one use of a rule.
type Clue struct {
	Kind Kind

	// Numbers are its total, its difference or its digits.
	Numbers []int

	// Cells run along a line from its bulb, and across the grid from a clue outside it.
	Cells []int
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
	case c.Kind == Arrow && !slices.IsSorted(c.Cells[:c.Numbers[0]]):
		return errors.New("a bulb's number is read from the left or from the top, so list its cells in that order")
	case form.layout == Border && !v.touch(c.Cells[0], c.Cells[1]):
		return fmt.Errorf("the %s is between %s and %s, which are not neighbours", form.noun, v.CellName(c.Cells[0]), v.CellName(c.Cells[1]))
	case c.Kind == Clone && cells%2 != 0:
		return errors.New("a clone needs as many cells as its original")
	case c.Kind == Quadruple && len(c.Numbers) > cells:
		return fmt.Errorf("the quadruple has %d digits for %d cells", len(c.Numbers), cells)
	case c.Kind == BoxIndexer && len(v.regionOf(c.Cells[0])) != v.Side:
		return fmt.Errorf("the box indexer at %s is not in a region of %d cells", v.CellName(c.Cells[0]), v.Side)
	}
	for _, number := range c.Numbers {
		if form.numbers == digits && (number < 1 || number > v.Side) {
			return fmt.Errorf("the %s has %d, but the digits are from 1 to %d", form.noun, number, v.Side)
		}
		if number < 0 || number > maxNumber {
			return fmt.Errorf("the %s has %d, but a number must be from 0 to %d", form.noun, number, maxNumber)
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

func (c Clue) equals(other Clue) bool {
	return c.Kind == other.Kind && slices.Equal(c.Numbers, other.Numbers) && slices.Equal(c.Cells, other.Cells)
}

// Number returns the clue's first number, or 0.
func (c Clue) Number() int {
	if len(c.Numbers) == 0 {
		return 0
	}
	return c.Numbers[0]
}

func joinNumbers(numbers []int) string { return strings.Trim(fmt.Sprint(numbers), "[]") }
