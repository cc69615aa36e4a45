package battleship

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/puzzles/internal/sizes"
)

func validate(in Instance) error {
	if err := sizes.Check(in.Size, in.rows(), maxSize); err != nil {
		return err
	}
	switch {
	case len(in.Fleet) < 1 || len(in.Fleet) > maxLength:
		return fmt.Errorf("the fleet lists %d lengths, but must list from 1 to %d", len(in.Fleet), maxLength)
	case slices.Min(in.Fleet) < 0 || slices.Max(in.Fleet) > maxShips:
		return fmt.Errorf("the number of ships of each length must be from 0 to %d", maxShips)
	}
	return cmp.Or(vetList("miss", in.Misses, in.has), vetList("hit", in.Hits, in.has), vetList("sunk ship", in.Sunk, in.hasRoomFor))
}

func vetList[T comparable](what string, items []T, isOnBoard func(T) bool) error {
	seen := make(map[T]bool, len(items))
	for _, item := range items {
		if !isOnBoard(item) || seen[item] {
			return fmt.Errorf("the %s %#v is off the board or repeated", what, item)
		}
		seen[item] = true
	}
	return nil
}

// hasRoomFor reports whether a ship is well formed and lies on the board.
func (in Instance) hasRoomFor(s Ship) bool {
	return (s.Length > 1 || s.Length == 1 && !s.Down) && in.has(s.Bow) && in.has(s.stern())
}
