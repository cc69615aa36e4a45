// Package sizes reads and checks the sizes that take two numbers.
package sizes

import (
	"cmp"
	"fmt"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/puzzlekit"
)

// Parse reads a board's width and height.
func Parse(widthField, heightField puzzlekit.Span, maxSide int) (width, height int, err error) {
	if width, err = widthField.Int("the width", 1, maxSide); err == nil {
		height, err = heightField.Int("the height", 1, maxSide)
	}
	return width, height, err
}

// Check refuses a board that Parse would.
func Check(width, height, maxSide int) error {
	if min(width, height) < 1 || max(width, height) > maxSide {
		return fmt.Errorf("the board is %dx%d, but each side must be from 1 to %d", width, height, maxSide)
	}
	return nil
}

// Board returns the board that a recipe asks for.
func Board(r cluesat.Recipe, usualSide, maxSide int) (width, height int, err error) {
	width, height = cmp.Or(r.Width, usualSide), cmp.Or(r.Height, usualSide)
	if err := Check(width, height, maxSide); err != nil {
		return 0, 0, cluesat.Usagef("%w", err)
	}
	return width, height, nil
}

// A Range is what one number of a size counts, and the values that it takes.
type Range struct {
	Of          string
	Usual, Most int
}

// List returns how many items a recipe asks for, and how long each is. One number
// sets both, unless it is too great for a length.
func List(r cluesat.Recipe, items, lengths Range) (count, length int, err error) {
	count, length = cmp.Or(r.Width, items.Usual), r.Height
	if length == 0 || length == count && length > lengths.Most {
		length = lengths.Usual
	}
	if min(count, length) < 1 || count > items.Most || length > lengths.Most {
		return 0, 0, cluesat.Usagef("the size is up to %d %s by %d %s", items.Most, items.Of, lengths.Most, lengths.Of)
	}
	return count, length, nil
}
