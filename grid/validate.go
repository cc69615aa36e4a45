package grid

import (
	"errors"
	"fmt"
)

// Validate refuses a board that is not one of its genre.
func (b *Board) Validate() error {
	if b == nil || b.Genre == nil || len(b.clues) != b.indices() {
		return errors.New("a board must come from NewBoard, and keep its size")
	}
	if err := admitSize(b.Width, b.Height); err != nil {
		return err
	}
	if b.Genre.Square && b.Width != b.Height {
		return fmt.Errorf("the board is %d by %d, but must be square", b.Width, b.Height)
	}
	for _, o := range b.Genre.Options {
		if err := o.admit(o.All(b)); err != nil {
			return err
		}
	}
	if marks := len(b.marks()); marks > MaxMark {
		return fmt.Errorf("a cell could hold %d marks, which is over the limit of %d", marks, MaxMark)
	}
	alphabet := b.alphabet()
	for _, c := range b.Clues() {
		if err := b.admit(c); err != nil {
			return fmt.Errorf("the clue %s: %w", b.where(c.At), err)
		}
		if mark := b.given(c); mark != Unknown && c.At.IsCell() && !b.kindOf(c).Stays && !alphabet.Has(mark) {
			return fmt.Errorf("%s is not a mark of this board", b.Name(c))
		}
	}
	if b.Genre.Validate != nil {
		return b.Genre.Validate(b)
	}
	return nil
}

func admitSize(width, height int) error {
	if min(width, height) < 1 || max(width, height) > MaxSide {
		return fmt.Errorf("the board is %d by %d, but each side must be from 1 to %d", width, height, MaxSide)
	}
	return nil
}

// admit refuses a clue that the genre does not have.
func (b *Board) admit(c Clue) error {
	k := b.kindOf(c)
	switch {
	case k == nil:
		return fmt.Errorf("%s has no such clue", b.Genre.Name)
	case (k.Most == 0) != (len(c.Numbers) == 0), len(c.Numbers) > max(k.Several, 1), k.Join != "" && len(c.Numbers) < k.Several:
		return fmt.Errorf("expected %s", k.form())
	}
	for _, n := range c.Numbers {
		if n != Unknown && (n < k.Least || n > k.Most) {
			return fmt.Errorf("the number is %d, but must be from %d to %d", n, k.Least, k.Most)
		}
	}
	return nil
}
