package cli

import (
	"context"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/sat"
)

func (s *invocation) count(ctx context.Context) error {
	if surveyed, _ := s.givenOwnFlags(); len(surveyed) > 0 {
		return s.forEach(ctx, s.args, (*task).survey)
	}
	if s.wantsPicture() {
		return cluesat.Usagef("a count has no %s format", s.format)
	}
	return s.forEach(ctx, s.args, func(t *task, ctx context.Context) error {
		if weight, err := t.instance.WeightedCount(ctx, t.options); err != nil {
			return err
		} else if weight != nil {
			return t.printWeight(sat.FormatRat(weight))
		}
		if t.format == "json" {
			return t.countWith(ctx, &jsonPrinter{task: t})
		}
		return t.countWith(ctx, countPrinter{t})
	})
}

func (t *task) countWith(ctx context.Context, p printer) error {
	count, err := t.instance.Count(ctx, t.options)
	return t.conclude(ctx, p, outcome{count: count, err: err})
}

func (t *task) printWeight(weight string) error {
	if t.format == "json" {
		return t.printJSON(map[string]any{"puzzle": t.puzzleName(), "name": t.name, "engine": t.options.Stats.Engine, "count": weight, "weighted": true})
	}
	return t.println(weight)
}

// A countPrinter prints the bare number.
type countPrinter struct{ *task }

func (countPrinter) answer(cluesat.Answer) error { return nil }

func (p countPrinter) finish(o outcome) error {
	if o.verdict() == "unknown" {
		return nil
	}
	return p.println(o.count.String())
}

func (t *task) survey(ctx context.Context) error {
	report, err := t.instance.Survey(ctx, t.options)
	switch info := t.instance.Kind().About(); {
	case err != nil:
		return err
	case t.wantsPicture():
		return t.writePicture(t.w, report.Picture)
	case t.format == "json":
		return t.printJSON(map[string]any{"puzzle": info.Name, "name": t.name, info.SurveyFlag.Name: report.Data})
	default:
		if err = t.printNamed(report.Text); err == nil && report.Note != "" {
			t.notef("%s", report.Note)
		}
		return err
	}
}
