// Package judge decides whether what a person or a program printed is right.
package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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
