package matchsticks

import (
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/puzzlekit"
)

func parse(s *puzzlekit.Scanner) (in Instance, err error) {
	const what = "the number of matches"
	s.SkipTitle(puzzlekit.StartsWithDigit)
	if in.Matches, err = s.Int(what, 0, maxMatches); err != nil {
		return in, err
	}
	return in, s.End(what)
}

// parseAnswer takes the blocks in any order, and the sides either way round.
func parseAnswer(s *puzzlekit.Scanner, _ Instance) (Set, error) {
	line, err := s.Line("a set of blocks")
	if err != nil {
		return nil, err
	}
	head, rest := line.CutField()
	count, err := head.Int("the number of blocks", 0, maxMatches)
	if err != nil {
		return nil, err
	}
	var sides []int
	for field := range rest.FieldsSeq() {
		side, err := field.Int("a side", 1, maxMatches)
		if err != nil {
			return nil, err
		}
		sides = append(sides, side)
	}
	if len(sides) != 2*count {
		return nil, head.Errorf("%d blocks have %d sides, but %d follow", count, 2*count, len(sides))
	}
	var set Set
	for pair := range slices.Chunk(sides, 2) {
		set = append(set, Block{slices.Min(pair), slices.Max(pair)})
	}
	slices.SortFunc(set, bySize)
	return set, nil
}

func validate(in Instance) error {
	if in.Matches < 0 || in.Matches > maxMatches {
		return fmt.Errorf("the number of matches is %d, but must be from 0 to %d", in.Matches, maxMatches)
	}
	return nil
}
