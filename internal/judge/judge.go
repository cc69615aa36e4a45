// Package judge decides whether what a person or a program printed is right.
package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/internal/driver"
	"github.com/cluesat/cluesat/puzzlekit"
)

// A Judge reads the output for one job. Its methods return nil if that is right,
// and a driver.ErrWrong if it is not.
type Judge struct {
	*driver.Job

	// These are as in cluesat.Layout.
	None, Comment string
	Spaced        bool
}

// Accept reads one answer and checks it, without solving anything.
func Accept(p *driver.Problem, text string) (answer any, err error) {
	defer driver.Contain(&err)
	if p.ParseAnswer == nil {
		return nil, errors.ErrUnsupported
	}
	s := puzzlekit.NewScanner("answer", strings.NewReader(text))
	s.NoTitles = true
	if answer, err = p.ParseAnswer(s); err == nil {
		err = cmp.Or(s.End("the answer"), p.Check(answer))
	}
	if err != nil {
		return nil, wrongf("%w", err)
	}
	return answer, nil
}

func wrongf(format string, args ...any) error {
	return fmt.Errorf("%w: %w", driver.ErrWrong, fmt.Errorf(format, args...))
}

// Answers judges a list of answers, which must be all of them if complete is set,
// or else the claim that there are none.
func (j Judge) Answers(ctx context.Context, s *puzzlekit.Scanner, complete bool) error {
	if j.claimsNone(s) {
		return j.judgeNone(ctx)
	}
	_, err := j.judgeList(ctx, s, complete)
	return err
}

// An incomplete list is turned down, though nothing in it is wrong.
type incomplete struct {
	listed  int
	lacking string
}

func (e incomplete) Error() string {
	return fmt.Sprintf("the list of %d is right so far, but incomplete; it lacks:\n%s", e.listed, e.lacking)
}

func (incomplete) Is(target error) bool { return target == driver.ErrWrong }

// nextText returns the next line that is not blank, without using up those that
// are, since they may belong to an answer, and how many lines ahead it is.
func nextText(s *puzzlekit.Scanner, from int) (text string, ahead int) {
	for ahead = from; ; ahead++ {
		line, ok := s.PeekRaw(ahead)
		text = line.Trim().Text
		if !ok || text != "" {
			return text, ahead
		}
	}
}

func (j Judge) claimsNone(s *puzzlekit.Scanner) bool {
	var claims []string
	for text, at := nextText(s, 0); text != "" && len(claims) < 2; text, at = nextText(s, at+1) {
		if j.Comment == "" || !strings.HasPrefix(text, j.Comment) {
			claims = append(claims, strings.Join(strings.Fields(text), " "))
		}
	}
	return strings.EqualFold(strings.Join(claims, "\n"), j.None)
}

func (j Judge) judgeNone(ctx context.Context) error {
	a, found, err := j.AnyAnswer(ctx)
	if found {
		return wrongf("there is a solution:\n%s", j.Format(a))
	}
	return err
}

func parseCount(field puzzlekit.Span) (*big.Int, error) {
	count, ok := new(big.Int).SetString(field.Text, 10)
	if !ok {
		return nil, wrongf("%w", field.Errorf("expected the number of answers, not %s", field.Quote()))
	}
	return count, nil
}

// Number judges a count of the answers, or a list of them in its place.
func (j Judge) Number(ctx context.Context, s *puzzlekit.Scanner) error {
	first, at := nextText(s, 0)
	if second, _ := nextText(s, at+1); second != "" && j.ParseAnswer != nil {
		return j.Answers(ctx, s, true)
	}
	err := j.judgeCount(ctx, s)
	if _, refused := Accept(j.Problem, first); errors.Is(err, driver.ErrWrong) && refused == nil {
		return j.asList(ctx, first, err)
	}
	return err
}

// asList takes a second look at a line that is wrong as a count, but is an answer.
func (j Judge) asList(ctx context.Context, answer string, asCount error) error {
	err := j.Answers(ctx, puzzlekit.NewScanner("answer", strings.NewReader(answer)), true)
	if couldBeCount := '1' <= answer[0] && answer[0] <= '9'; err == nil || !couldBeCount {
		return err
	}
	return fmt.Errorf("%w\nOr, if it is not a count: %w", asCount, err)
}

func (j Judge) judgeCount(ctx context.Context, s *puzzlekit.Scanner) error {
	line, err := s.Line("the number of answers")
	if err = errors.Join(err, s.End("the number of answers")); err != nil {
		return wrongf("%w", err)
	}
	claimed, err := parseCount(line)
	if err != nil {
		return err
	}
	count, err := j.Count(ctx)
	if err == nil && count.Cmp(claimed) != 0 {
		return wrongf("the count is %v, not %v", count, claimed)
	}
	return err
}

// NumberThenAnswers judges a count that is followed by the answers.
func (j Judge) NumberThenAnswers(ctx context.Context, s *puzzlekit.Scanner) error {
	head, err := s.Line("the number of answers")
	if err != nil {
		return wrongf("%w", err)
	}
	fields := head.Fields(4)
	partial := len(fields) == 3 && strings.EqualFold(fields[0].Text+" "+fields[1].Text, "at least")
	if partial {
		head = fields[2]
	}
	claimed, err := parseCount(head)
	if err != nil {
		return err
	}
	listed := 0
	if text, _ := nextText(s, 0); text != "" || partial {
		listed, err = j.judgeList(ctx, s, !partial)
	} else if claimed.Sign() == 0 {
		return j.judgeNone(ctx)
	}
	if short, ok := errors.AsType[incomplete](err); ok { // which its first line denies
		return wrongf("the list of %d is incomplete; it lacks:\n%s", short.listed, short.lacking)
	}
	if err == nil && claimed.Cmp(big.NewInt(int64(listed))) != 0 {
		return wrongf("the first line says %v, but %d answers follow", claimed, listed)
	}
	return err
}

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
