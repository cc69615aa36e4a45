package matchsticks

import (
	"errors"
	"fmt"
)

func check(in Instance, set Set) error {
	if len(set) == 0 {
		return errors.New("a set needs at least one block")
	}
	used := 0
	for i, b := range set {
		if min(b.A, b.B) < 1 || max(b.A, b.B) > maxMatches {
			return fmt.Errorf("block %d is %v, but a side must be from 1 to %d", i+1, b, maxMatches)
		}
		used += b.Matches()
	}
	if used != in.Matches {
		return fmt.Errorf("the blocks take %d matches, not %d", used, in.Matches)
	}
	return nil
}
