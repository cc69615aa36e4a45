package judge

import (
	"context"
	"fmt"
	"slices"

	"github.com/cluesat/cluesat/internal/driver"
	"github.com/cluesat/cluesat/puzzlekit"
)

// An incomplete list is turned down, though nothing in it is wrong.
type incomplete struct {
	listed  int
	lacking string
}

func (e incomplete) Error() string {
	return fmt.Sprintf("the list of %d is right so far, but incomplete; it lacks:\n%s", e.listed, e.lacking)
}

func (incomplete) Is(target error) bool { return target == driver.ErrWrong }

// judgeList reads at least one answer, and returns how many there were.
func (j Judge) judgeList(ctx context.Context, s *puzzlekit.Scanner, complete bool) (int, error) {
	if j.ParseAnswer == nil {
		return 0, driver.Usagef("%s has no reader for its answers", j.Name)
	}
	listed := make(map[string]int) // the line of each answer
	var worst []int
	for previous := ""; len(listed) == 0 || j.moreAnswers(s); {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		line := lineOfNext(s)
		a, err := j.ParseAnswer(s)
		if err != nil {
			return 0, wrongf("%w", err)
		}
		if err := j.Check(a); err != nil {
			return 0, wrongf("%s:%d: %w", s.Name(), line, err)
		}
		text := j.Format(a)
		if earlier, repeated := listed[text]; repeated {
			return 0, wrongf("%s:%d: this answer repeats the one on line %d", s.Name(), line, earlier)
		}
		if j.Sorted && text < previous {
			return 0, wrongf("%s:%d: %s should come before %s", s.Name(), line, text, previous)
		}
		listed[text], previous = line, text
		if j.Cost != nil && slices.Compare(j.Cost(a), worst) > 0 {
			worst = j.Cost(a)
		}
	}
	if complete {
		return len(listed), j.judgeComplete(ctx, listed)
	}
	return len(listed), j.judgeOptimal(ctx, worst)
}

func lineOfNext(s *puzzlekit.Scanner) int {
	_, ahead := nextText(s, 0)
	line, _ := s.PeekRaw(ahead)
	return max(line.Line(), 1)
}

func (j Judge) moreAnswers(s *puzzlekit.Scanner) bool {
	text, _ := nextText(s, 0)
	if gap, _ := s.PeekRaw(0); text != "" && j.Spaced && gap.Trim().Text == "" {
		s.NextRaw()
	}
	return text != ""
}

func (j Judge) judgeOptimal(ctx context.Context, cost []int) error {
	if cost == nil {
		return nil
	}
	best, found, err := j.AnyAnswer(ctx)
	if found && slices.Compare(j.Cost(best), cost) < 0 {
		return wrongf("it keeps the rules but is not optimal; this is better:\n%s", j.Format(best))
	}
	return err
}

func (j Judge) judgeComplete(ctx context.Context, listed map[string]int) error {
	return j.List(ctx, func(a any) error {
		if text := j.Format(a); listed[text] == 0 {
			return incomplete{len(listed), text}
		}
		return nil
	})
}
