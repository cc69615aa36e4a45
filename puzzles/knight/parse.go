package knight

import (
	"fmt"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
	"github.com/cluesat/cluesat/puzzles/internal/sizes"
	"github.com/cluesat/cluesat/puzzles/internal/squares"
)

const closedWord = "closed"

func parse(s *puzzlekit.Scanner) (in Instance, err error) {
	s.SkipTitle(puzzlekit.StartsWithDigit)
	line, err := s.Line("the size of the board")
	if err != nil {
		return in, err
	}
	s.Resume()
	const tooMany = 5 // fields
	fields := line.SplitSize().Fields(tooMany)
	for next, ok := s.Peek(); ok && continues(fields, next); next, ok = s.Peek() {
		s.Next()
		fields = append(fields, next.Fields(tooMany-len(fields))...)
	}
	if len(fields) == 1 {
		if _, err := fields[0].Int("the width", 1, maxSide); err != nil {
			return in, err
		}
		return in, fields[0].Errorf("the width should be followed by the height, as in `%s %[1]s`", fields[0].Text)
	}
	if in.Width, in.Height, err = sizes.Parse(fields[0], fields[1], maxSide); err != nil {
		return in, err
	}
	for _, field := range fields[2:] {
		if err := in.parseOption(field); err != nil {
			return in, err
		}
	}
	return in, nil
}

// continues reports whether a line belongs to the puzzle that has these fields
// so far. The next puzzle would open with its size or a title.
func continues(fields []puzzlekit.Span, line puzzlekit.Span) bool {
	first, _ := line.CutField()
	_, err := first.Square()
	return len(fields) == 1 && puzzlekit.StartsWithDigit(fields[0]) || err == nil || strings.EqualFold(first.Text, closedWord)
}

func (in *Instance) parseOption(field puzzlekit.Span) error {
	if strings.EqualFold(field.Text, closedWord) {
		if in.Closed {
			return field.Errorf("the word %s comes twice", closedWord)
		}
		in.Closed = true
		return nil
	}
	start, err := field.Square()
	switch {
	case err != nil:
		return field.Errorf("expected a start square such as b3 or the word %s, not %s", closedWord, field.Quote())
	case in.Start != nil:
		return field.Errorf("%v is a second start, after %v", start, in.Start)
	}
	in.Start = &start
	if err := validate(*in); err != nil {
		return field.Errorf("%v", err)
	}
	return nil
}

func validate(in Instance) error {
	if err := sizes.Check(in.Width, in.Height, maxSide); err != nil {
		return err
	}
	if in.Start != nil && !in.Start.On(in.Width, in.Height) {
		return fmt.Errorf("the start %v is off the %dx%d board", in.Start, in.Width, in.Height)
	}
	return nil
}

// parseAnswer reads on over line breaks until it has as many squares as the board.
func parseAnswer(s *puzzlekit.Scanner, in Instance) (tour Tour, err error) {
	line, err := s.Line("a tour")
	for more := err == nil; more; line, more = s.Next() {
		part, err := squares.Parse(line, "->")
		if tour == nil {
			tour = part // most often the whole, which is too long to copy lightly
		} else {
			tour = append(tour, part...)
		}
		if err != nil || len(tour) >= in.area() {
			return tour, err
		}
	}
	return tour, err
}
