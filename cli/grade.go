package cli

import (
	"context"
	"fmt"
	"strings"
)

func (s *invocation) grade(ctx context.Context) error { return s.forEach(ctx, s.args, (*task).grade) }

// A gradeReport is the output of grade in JSON.
type gradeReport struct {
	heading
	Difficulty *string  `json:"difficulty"` // null unless the answer is unique
	Spare      []string `json:"spare"`
}

func (t *task) grade(ctx context.Context) error {
	game, err := t.instance.Game(ctx, t.options)
	if err != nil {
		return err
	}
	report := gradeReport{heading: t.heading(game), Spare: []string{}}
	if len(game.Answers) == 1 {
		level, err := game.Difficulty(ctx)
		if err != nil {
			return err
		}
		spare, err := game.Spare(ctx)
		if err != nil {
			return err
		}
		report.Difficulty, report.Spare = new(level.String()), append(report.Spare, spare...)
	}
	switch {
	case t.format == "json":
		return t.printJSON(report)
	case t.inBatch:
		return t.println(t.name + ": " + report.String())
	default:
		return t.println(report.String())
	}
}

func (r gradeReport) String() string {
	switch {
	case r.Verdict == "none":
		return "no solution"
	case r.Difficulty == nil:
		return "several solutions"
	case len(r.Spare) == 0:
		return fmt.Sprintf("unique, %s; every clue is needed", *r.Difficulty)
	default:
		return fmt.Sprintf("unique, %s; any one of these could be spared: %s", *r.Difficulty, strings.Join(r.Spare, "; "))
	}
}
