package cli

import (
	"context"
	"math/big"
	"strings"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/play"
)

func (s *invocation) showForced(ctx context.Context) error {
	for _, flag := range []string{"limit", "all", "part", "proof", "cross-check", "engine"} {
		if s.set.Changed(flag) {
			return cluesat.Usagef("--forced does not go with --%s", flag)
		}
	}
	if s.format == "line" || s.format == "link" {
		return cluesat.Usagef("--forced has no %s format", s.format)
	}
	return s.forEach(ctx, s.args, (*task).showForced)
}

// A forcedReport is the output of solve --forced in JSON.
type forcedReport struct {
	heading
	Forced     *play.Layout     `json:"forced"`     // null if there is no answer
	Candidates map[string][]int `json:"candidates"` // of each spot where the answers differ
}

func (t *task) showForced(ctx context.Context) error {
	game, err := t.instance.Game(ctx, t.options)
	if err != nil {
		return err
	}
	shared, candidates, err := game.Forced(ctx)
	if err != nil {
		return err
	}
	report := forcedReport{heading: t.heading(game), Candidates: make(map[string][]int)}
	var lines []string
	for i, numbers := range candidates {
		if spot := game.Spots[i]; len(numbers) > 1 {
			report.Candidates[spot.Name] = numbers
			if len(spot.Values) > 2 { // or the ? says it all
				lines = append(lines, spot.Name+": "+spaced(numbers))
			}
		}
	}
	switch {
	case t.format == "json":
		if shared != nil {
			report.Forced = new(game.Layout(shared))
		}
		return t.printJSON(report)
	case shared == nil:
		return t.conclude(ctx, t.printer(), outcome{count: new(big.Int)})
	case len(game.Answers) == 1:
		defer t.notef("the solution is unique")
	default:
		defer t.notef("there are multiple solutions, which share what is shown")
	}
	if t.wantsPicture() {
		return t.writePicture(t.w, game.Draw(shared))
	}
	return t.printNamed(strings.Join(append([]string{strings.TrimSuffix(game.Text(shared), "\n")}, lines...), "\n"))
}
