package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/play"
)

func (s *invocation) hint(ctx context.Context) error {
	paths, marksPath := s.args, ""
	if last := len(paths) - 1; last > 0 || last == 0 && s.set.Changed("expr") {
		paths, marksPath = paths[:last], paths[last]
	}
	if err := s.vetSecondInput(paths, marksPath); err != nil {
		return err
	}
	if s.all && s.wantsPicture() {
		return cluesat.Usagef("a picture holds just one hint, so leave out --all")
	}
	if err := s.vetFormat(); err != nil {
		return err
	}
	return s.forOne(ctx, paths, func(t *task, ctx context.Context) error {
		game, err := t.instance.Game(ctx, t.options)
		if err != nil {
			return err
		}
		marks, err := s.readMarks(game.Board, marksPath)
		if err != nil {
			return err
		}
		return t.giveHints(ctx, game, marks)
	})
}

func (s *invocation) readMarks(board *play.Board, path string) (play.Marks, error) {
	if path == "" {
		return board.Blank(), nil
	}
	src, err := s.open(path)
	if err != nil {
		return nil, err
	}
	defer src.close()
	marks, err := board.ReadAll(src.scanner())
	return marks, asBadInput(err)
}

// A stepReport is a step in JSON.
type stepReport struct {
	Cell   string `json:"cell"`
	Value  int    `json:"value"`
	Reason string `json:"reason"`
	Level  string `json:"level"`
}

// A hintReport is the output of hint in JSON.
type hintReport struct {
	heading
	Mistakes []string     `json:"mistakes"`
	Step     *stepReport  `json:"step"`
	Steps    []stepReport `json:"steps,omitzero"` // with --all
}

func (t *task) giveHints(ctx context.Context, game *play.Game, marks play.Marks) error {
	report := hintReport{heading: t.heading(game), Mistakes: []string{}}
	steps := []stepReport{}
	var last play.Hint
	for hint, err := range game.Walk(ctx, marks) {
		if err != nil {
			return err
		}
		last = hint
		for _, spot := range hint.Mistakes {
			report.Mistakes = append(report.Mistakes, game.Spots[spot].Name)
		}
		if step := hint.Step; step != nil {
			steps = append(steps, stepReport{game.Spots[step.Spot].Name, step.Value, step.Reason, step.Level.String()})
		}
		if !t.all || hint.Step == nil {
			break
		}
		marks[hint.Step.Spot] = hint.Step.Value
		if t.format == "text" {
			if err := t.println(fmt.Sprintf("%d. %s", len(steps), hint.Step.Reason)); err != nil {
				return err
			}
		}
	}
	switch {
	case t.format == "json":
		if len(steps) > 0 {
			report.Step = &steps[0]
		}
		if t.all {
			report.Steps = steps
		}
		return t.printJSON(report)
	case t.wantsPicture():
		t.notef("%s", game.Say(marks, last))
		return t.writePicture(t.w, game.Show(marks, last))
	case t.all && last.Step != nil:
		return t.println(game.Say(marks, play.Hint{}) + "\n" + strings.TrimSuffix(game.Text(marks), "\n"))
	default:
		return t.println(game.Say(marks, last))
	}
}

// A heading opens the JSON for a puzzle that is played.
type heading struct {
	Puzzle  string `json:"puzzle"`
	Name    string `json:"name"`
	Verdict string `json:"verdict"`
}

func (t *task) heading(game *play.Game) heading {
	return heading{t.puzzleName(), t.name, verdicts[len(game.Answers)]}
}
