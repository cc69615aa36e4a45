package queens

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/internal/sizes"
	"github.com/cluesat/cluesat/puzzles/internal/squares"
)

const (
	// usualQueens is how many queens a board gets unless the input says otherwise.
	usualQueens = 8
	maxQueens   = 1_000_000_000
)

func parse(s *puzzlekit.Scanner) (in Instance, err error) {
	s.SkipTitle(puzzlekit.StartsWithDigit)
	line, err := s.Line("the size of the board")
	if err != nil {
		return in, err
	}
	s.Resume()
	fields := line.SplitSize().Fields(4)
	if len(fields) == 1 {
		return parseClassic(s, fields[0])
	}
	for _, field := range fields {
		if field.Gap() > 0 {
			return in, field.Errorf("the field before this one is empty, so it could be the height or the number of queens")
		}
	}
	in.Queens = usualQueens
	if in.Width, in.Height, err = sizes.Parse(fields[0], fields[1], maxSide); err != nil || len(fields) == 2 {
		return in, err
	}
	if in.Queens, err = fields[2].Int("the number of queens", 1, maxQueens); err != nil || len(fields) == 3 {
		return in, err
	}
	return in, fields[3].Errorf("unexpected %s after the number of queens", fields[3].Quote())
}

// parseClassic reads a lone N, and notes the ways in which it may have been meant otherwise.
func parseClassic(s *puzzlekit.Scanner, field puzzlekit.Span) (Instance, error) {
	n, err := field.Int("the size of the board", 1, maxSide)
	if err != nil {
		return Instance{}, err
	}
	if n != usualQueens {
		s.Notef("placing %d queens on %dx%[2]d; for eight queens write `%[2]d %[2]d`", n, n)
	}
	next, _ := s.Peek()
	if after, _ := s.PeekRaw(1); len(next.SplitSize().Fields(2)) == 1 && after.Trim().Text == "" {
		s.Notef("each line is a puzzle of its own; a board's width and height go on one line")
	}
	return Instance{n, n, n}, nil
}

func validate(in Instance) error {
	if in.Queens < 1 || in.Queens > maxQueens {
		return fmt.Errorf("the number of queens is %d, but must be from 1 to %d", in.Queens, maxQueens)
	}
	return sizes.Check(in.Width, in.Height, maxSide)
}

// parseAnswer takes the squares in any order.
func parseAnswer(s *puzzlekit.Scanner, _ Instance) (Placement, error) {
	line, err := s.Line("a placement")
	if err != nil {
		return nil, err
	}
	queens, err := squares.Parse(line, "->")
	slices.SortStableFunc(queens, byColumn)
	return queens, err
}

func byColumn(a, b puzzlekit.Square) int { return cmp.Compare(a.Column, b.Column) }
