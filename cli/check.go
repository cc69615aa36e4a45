package cli

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/cluesat/cluesat"
)

func (s *invocation) check(ctx context.Context) error {
	paths, answerPath := s.args[:len(s.args)-1], s.args[len(s.args)-1]
	if err := s.vetSecondInput(paths, answerPath); err != nil {
		return err
	}
	var (
		records []record
		faults  []error
		names   []string
	)
	for r, err := range s.records(paths) {
		records, faults, names = append(records, r), append(faults, err), append(names, r.Name)
	}
	src, err := s.open(answerPath)
	if err != nil {
		return cmp.Or(faults[0], err)
	}
	defer src.close()
	var answers []answerText
	if len(records) > 1 {
		if answers, err = splitAnswers(src, names); err != nil {
			return cmp.Or(cmp.Or(faults...), err) // one damaged puzzle can look like several
		}
	}
	again := func(yield func(record, error) bool) {
		for i, r := range records {
			if !yield(r, faults[i]) {
				return
			}
		}
	}
	var wrong error
	err = s.runSteps(ctx, s.steps(again, func(t *task, ctx context.Context) error {
		var verdict error
		prefix := ""
		if t.inBatch {
			verdict, prefix = t.instance.Judge(ctx, t.options, answers[t.position].scanner(src.name)), t.name+": "
		} else {
			verdict = t.instance.Judge(ctx, t.options, src.scanner())
		}
		switch {
		case verdict == nil:
			return t.println(prefix + "right answer")
		case !errors.Is(verdict, cluesat.ErrWrong):
			return verdict
		}
		t.then = func(context.Context) error { wrong = reported{verdict}; return nil }
		_, err := io.WriteString(t.w, prefix+describe(verdict))
		return err
	}))
	if err != nil || wrong == nil {
		return err
	}
	return worst(wrong, s.out.settle(nil))
}

// vetSecondInput vets a command that reads a file besides the puzzle's.
func (s *invocation) vetSecondInput(paths []string, second string) error {
	switch {
	case second == "":
		return nil
	case len(paths) == 0 && !s.set.Changed("expr"):
		return s.wrongArgs()
	case len(paths) == 1 && paths[0] == "-" && second == "-":
		return cluesat.Usagef("the puzzle and the answer cannot both come from standard input")
	}
	return nil
}
