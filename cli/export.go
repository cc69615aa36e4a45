package cli

import (
	"context"

	"github.com/cluesat/cluesat"
	"github.com/cluesat/cluesat/decode"
)

func (s *invocation) export(ctx context.Context) error {
	if err := s.vetFormat(); err != nil {
		return err
	}
	switch {
	case s.format == "pdf":
		return s.exportBooklet(ctx)
	case s.format == "text" || s.format == "link" || s.holdsOnePuzzle():
		return s.forEach(ctx, s.args, func(t *task, ctx context.Context) error {
			if err := t.printInstance(t.instance.String()); err != nil || !t.wantsPicture() {
				return err
			}
			return t.noteUnlessUnique(ctx)
		})
	}
	return s.forOne(ctx, s.args, func(t *task, ctx context.Context) error {
		format := map[string]decode.Format{
			"dimacs": decode.DIMACS, "opb": decode.OPB, "opb2024": decode.OPB2024, "wcnf": decode.WCNF, "wcnf2022": decode.WCNF2022,
		}[t.format]
		export, err := t.instance.Export(ctx, t.options, format)
		if err != nil {
			return err
		}
		return export.Write(t.w, format)
	})
}

// noteUnlessUnique warns of a sheet that would let down whoever fills it in.
func (t *task) noteUnlessUnique(ctx context.Context) error {
	if t.layout.Style != cluesat.Few {
		return nil
	}
	found := 0
	t.options.Limit = 2
	for _, err := range t.instance.Answers(ctx, t.options) {
		if err != nil {
			return err
		}
		found++
	}
	switch found {
	case 0:
		t.notef("this puzzle has no solution")
	case 2:
		t.notef("there are multiple solutions, at least 2")
	}
	return nil
}
