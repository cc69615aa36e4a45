package judge

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/cluesat/cluesat/internal/driver"
	"github.com/cluesat/cluesat/puzzlekit"
)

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
