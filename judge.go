package cluesat

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/cluesat/cluesat/puzzlekit"
)

func (in instance) Judge(ctx context.Context, o Options, output *puzzlekit.Scanner) error {
	output.NoTitles = true
	o.Limit = 0
	return in.run(ctx, o, nil, func(j *job) error {
		err := j.judge(ctx, output)
		if output.Err() != nil {
			return output.Err()
		}
		return err
	})
}

func (in instance) Accept(text string) (_ Answer, err error) {
	defer contain(&err, nil)
	s := puzzlekit.NewScanner("answer", strings.NewReader(text))
	s.NoTitles = true
	a, err := in.parseAnswer(s)
	if err == nil {
		err = cmp.Or(s.End("the answer"), in.check(a))
	}
	if err != nil && !errors.Is(err, errors.ErrUnsupported) {
		err = wrongf("%w", err)
	}
	return in.answer(a, err)
}

func wrongf(format string, args ...any) error {
	return fmt.Errorf("%w: %w", ErrWrong, fmt.Errorf(format, args...))
}

func (j *job) judge(ctx context.Context, s *puzzlekit.Scanner) error {
	switch style := j.Layout.Style; {
	case style == CountOnly:
		return j.judgeCount(ctx, s)
	case style == CountThenAll:
		return j.judgeCountedList(ctx, s)
	case j.claimsNone(s):
		return j.judgeNone(ctx)
	default:
		_, err := j.judgeList(ctx, s, style == All)
		return err
	}
}

// nextText returns the next line that is not blank, without using up those that
// are, since they may belong to an answer, and how many lines ahead it is.
func nextText(s *puzzlekit.Scanner, from int) (text string, ahead int) {
	for ahead = from; ; ahead++ {
		line, ok := s.PeekRaw(ahead)
		if text = line.Trim().Text; !ok || text != "" {
			return text, ahead
		}
	}
}

func (j *job) claimsNone(s *puzzlekit.Scanner) bool {
	var claims []string
	for text, at := nextText(s, 0); text != "" && len(claims) < 2; text, at = nextText(s, at+1) {
		if isComment := j.Verbatim && text[0] == 'c'; !isComment {
			claims = append(claims, strings.Join(strings.Fields(text), " "))
		}
	}
	return strings.EqualFold(strings.Join(claims, "\n"), j.Layout.None)
}

// anyAnswer returns an answer, and whether there is one.
func (j *job) anyAnswer(ctx context.Context) (answer any, found bool, err error) {
	one := *j
	one.Limit = 1
	err = one.list(ctx, func(a any) error {
		answer, found = a, true
		return nil
	})
	return answer, found, err
}

func (j *job) judgeNone(ctx context.Context) error {
	a, found, err := j.anyAnswer(ctx)
	if found {
		return wrongf("there is a solution:\n%s", j.format(a))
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

func (j *job) judgeCount(ctx context.Context, s *puzzlekit.Scanner) error {
	line, err := s.Line("the number of answers")
	if err = errors.Join(err, s.End("the number of answers")); err != nil {
		return wrongf("%w", err)
	}
	claimed, err := parseCount(line)
	if err != nil {
		return err
	}
	count, err := j.count(ctx)
	if err == nil && count.Cmp(claimed) != 0 {
		return wrongf("the count is %v, not %v", count, claimed)
	}
	return err
}

func (j *job) judgeCountedList(ctx context.Context, s *puzzlekit.Scanner) error {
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
	if err == nil && claimed.Cmp(big.NewInt(int64(listed))) != 0 {
		return wrongf("the first line says %v, but %d answers follow", claimed, listed)
	}
	return err
}

// judgeList reads at least one answer, and returns how many there were.
func (j *job) judgeList(ctx context.Context, s *puzzlekit.Scanner, complete bool) (int, error) {
	if !j.can.ParseAnswer {
		return 0, Usagef("%s has no reader for its answers", j.Name)
	}
	listed := make(map[string]int) // the line of each answer
	var worst []int
	for previous := ""; len(listed) == 0 || j.moreAnswers(s); {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		line := lineOfNext(s)
		a, err := j.parseAnswer(s)
		if err != nil {
			return 0, wrongf("%w", err)
		}
		if err := j.check(a); err != nil {
			return 0, wrongf("%s:%d: %w", s.Name(), line, err)
		}
		text := j.format(a)
		if earlier, repeated := listed[text]; repeated {
			return 0, wrongf("%s:%d: this answer repeats the one on line %d", s.Name(), line, earlier)
		}
		if j.Layout.Sorted && text < previous {
			return 0, wrongf("%s:%d: %s should come before %s", s.Name(), line, text, previous)
		}
		listed[text], previous = line, text
		if j.can.Cost && slices.Compare(j.cost(a), worst) > 0 {
			worst = j.cost(a)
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

func (j *job) moreAnswers(s *puzzlekit.Scanner) bool {
	text, _ := nextText(s, 0)
	if gap, _ := s.PeekRaw(0); text != "" && j.Layout.Spaced && gap.Trim().Text == "" {
		s.NextRaw()
	}
	return text != ""
}

func (j *job) judgeOptimal(ctx context.Context, cost []int) error {
	if cost == nil {
		return nil
	}
	best, found, err := j.anyAnswer(ctx)
	if found && slices.Compare(j.cost(best), cost) < 0 {
		return wrongf("it keeps the rules but is not optimal; this is better:\n%s", j.format(best))
	}
	return err
}

func (j *job) judgeComplete(ctx context.Context, listed map[string]int) error {
	return j.list(ctx, func(a any) error {
		if text := j.format(a); listed[text] == 0 {
			return wrongf("the list of %d is incomplete; it lacks:\n%s", len(listed), text)
		}
		return nil
	})
}
