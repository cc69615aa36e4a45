package cli

import (
	"context"
	"errors"

	"github.com/cluesat/cluesat"
)

func (s *invocation) check(ctx context.Context) error {
	paths, answerPath := s.args[:len(s.args)-1], s.args[len(s.args)-1]
	if len(paths) == 0 && !s.set.Changed("expr") {
		return s.wrongArgs()
	}
	if len(paths) == 1 && paths[0] == "-" && answerPath == "-" {
		return cluesat.Usagef("the puzzle and the answer cannot both come from standard input")
	}
	return s.forOne(ctx, paths, func(t *task, ctx context.Context) error {
		src, err := s.open(answerPath)
		if err != nil {
			return err
		}
		defer src.close()
		switch verdict := t.instance.Judge(ctx, t.options, src.scanner()); {
		case verdict == nil:
			return t.println("right answer")
		case errors.Is(verdict, cluesat.ErrWrong):
			return worst(reported{verdict}, s.out.settle([]byte(describe(verdict))))
		default:
			return verdict
		}
	})
}
