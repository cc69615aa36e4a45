package cli

import (
	"context"

	"github.com/cluesat/cluesat/decode"
)

func (s *invocation) export(ctx context.Context) error {
	if err := s.vetFormat(); err != nil {
		return err
	}
	return s.forOne(ctx, s.args, func(t *task, ctx context.Context) error {
		if t.wantsPicture() {
			return t.writePicture(t.w, t.instance.Draw(nil))
		}
		format := map[string]decode.Format{"dimacs": decode.DIMACS, "opb": decode.OPB, "wcnf": decode.WCNF}[t.format]
		export, err := t.instance.Export(ctx, t.options, format)
		if err != nil {
			return err
		}
		return export.Write(t.w, format)
	})
}
