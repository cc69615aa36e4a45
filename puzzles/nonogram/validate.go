package nonogram

import (
	"errors"
	"fmt"
	"slices"
)

func validate(c Clues) error {
	if min(len(c.Rows), len(c.Columns)) < 1 || max(len(c.Rows), len(c.Columns)) > maxSide {
		return fmt.Errorf("%d rows and %d columns: each must be from 1 to %d", len(c.Rows), len(c.Columns), maxSide)
	}
	if err := validateColours(c); err != nil {
		return err
	}
	for _, l := range c.all() {
		if len(l.Lengths) > maxRuns || slices.ContainsFunc(l.Lengths, func(length int) bool { return length < 1 || length > maxRun }) {
			return fmt.Errorf("%s: a clue may have up to %d runs, each from 1 to %d long", l.name(), maxRuns, maxRun)
		}
	}
	return nil
}

func validateColours(c Clues) error {
	fits := func(lengths []int, colours []uint8) bool {
		return len(lengths) == len(colours) && !slices.ContainsFunc(colours, func(n uint8) bool { return n == 0 || int(n) > c.colours() })
	}
	switch {
	case !c.coloured() && c.RowColours == nil && c.ColumnColours == nil:
		return nil
	case c.colours() > maxColours:
		return fmt.Errorf("this puzzle has %d colours, which is over the limit of %d", c.colours(), maxColours)
	case len(c.Palette) < 3 || !slices.Equal(c.Palette, withDistinctMarks(slices.Clone(c.Palette))):
		return errors.New("a palette needs a background, marked by a space, and two colours or more, each with a letter or sign of its own")
	case !slices.EqualFunc(c.Rows, c.RowColours, fits) || !slices.EqualFunc(c.Columns, c.ColumnColours, fits):
		return fmt.Errorf("each run needs a colour from 1 to %d", c.colours())
	}
	return nil
}
